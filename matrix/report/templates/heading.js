// Keeps the releases in view. A heading sticks only to the box that scrolls it, which the page may have carried away.
const box = document.querySelector("#matrix .scroll");

function follow() {
  const scrollsByItself = getComputedStyle(box).overflowY !== "visible";
  const past = scrollsByItself ? Math.max(0, -box.getBoundingClientRect().top) : 0;
  box.querySelector("thead").style.top = `${past}px`;
}

// A phone shows no scroll bar, and the box may end neatly at a row or a column.
function sayWhatIsHidden() {
  const note = document.getElementById("more-to-see");
  const ways = [box.scrollWidth > box.clientWidth + 1 && "sideways for more releases", box.scrollHeight > box.clientHeight + 1 && "down for more rows"];
  note.textContent = `Scroll the matrix ${ways.filter(Boolean).join(", and ")}.`;
  note.hidden = !ways.some(Boolean);
}

new ResizeObserver(sayWhatIsHidden).observe(box.querySelector("table"));
addEventListener("resize", sayWhatIsHidden);
for (const event of ["scroll", "resize", "change"]) addEventListener(event, follow, { passive: true });
