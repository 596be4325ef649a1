// Opening a cell, keyboard movement, focus and copying.
const table = document.querySelector("#matrix table");
const isShown = (element) => element.offsetParent !== null;
const panels = document.getElementById("panels");
const opened = document.getElementById("opened");
let opener = null;

function addCopyButtons(root) {
  for (const block of root.querySelectorAll("pre.copy:not(:has(button))")) {
    const text = block.firstChild;
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
    button.addEventListener("click", async () => {
      try {
        await navigator.clipboard.writeText(text.data);
        button.textContent = "Copied";
      } catch {
        // A page served over plain HTTP has no clipboard.
        getSelection().setBaseAndExtent(text, 0, text, text.length);
        button.textContent = "Selected";
      }
    });
    block.append(button);
  }
}

// Cuts the panel out of the page's own markup, in which all that a script printed is escaped.
function openCell(anchor) {
  const markup = panels.textContent;
  const start = markup.indexOf(`<section class="cell" id="${anchor}" `);
  opened.innerHTML = start < 0 ? "" : markup.slice(start, markup.indexOf("</section>", start));
  if (start < 0 && anchor.split("/").length > 3) {
    opened.append(document.getElementById("no-such-cell").content.cloneNode(true));
    const story = document.getElementById(`case/${anchor.split("/")[0]}`);
    if (story) opened.querySelector(".instead").href = `#${story.id}`;
  }
  return opened.firstElementChild;
}

// The panel hides part of the page, or all of it, so Tab goes round inside it.
function keepFocusInside(event) {
  const stops = [...opened.querySelectorAll("a, button, summary")];
  const [edge, next] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.key !== "Tab" || ![edge, opened.firstElementChild].includes(event.target)) return;
  event.preventDefault();
  next.focus();
}

function followAddress() {
  const wasOpen = opened.hasChildNodes();
  // Some mail and chat programs escape the + in a link.
  const cell = openCell(location.hash.slice(1).replace(/%[2-7][\da-f]/gi, decodeURIComponent));
  table.querySelector("[aria-current]")?.removeAttribute("aria-current");
  if (cell) {
    const mark = table.querySelector(`a[href="#${cell.id}"]`);
    mark?.setAttribute("aria-current", "true");
    cell.setAttribute("role", "dialog");
    cell.setAttribute("aria-label", cell.querySelector("h2").textContent);
    opener ??= mark;
    addCopyButtons(cell);
    cell.focus();
    return;
  }
  if (wasOpen) opener?.focus();
  opener = null;
  const target = document.querySelector("details :target");
  if (target) {
    target.closest("details").open = true;
    target.scrollIntoView();
  }
}

function neighbour(mark, key) {
  const slot = mark.parentElement;
  const across = [...slot.parentElement.querySelectorAll("a.mark")].filter(isShown);
  if (key === "Home") return across[0];
  if (key === "End") return across.at(-1);
  const step = key === "ArrowLeft" || key === "ArrowUp" ? -1 : 1;
  if (key === "ArrowLeft" || key === "ArrowRight") return across[across.indexOf(mark) + step];
  const down = [...table.querySelectorAll(`td:nth-child(${slot.cellIndex + 1}) > a.mark`)].filter(isShown);
  return down[down.indexOf(mark) + step];
}

// Tab stops once in each row, and the arrow keys do the rest.
for (const row of table.querySelectorAll("tr[data-has]")) {
  for (const mark of [...row.querySelectorAll("a.mark")].slice(1)) mark.tabIndex = -1;
}
table.addEventListener("keydown", (event) => {
  if (event.altKey || event.metaKey || !event.target.matches("a.mark")) return;
  if (!/^(Arrow\w+|Home|End)$/.test(event.key)) return;
  event.preventDefault();
  neighbour(event.target, event.key)?.focus();
});
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || link.matches(".close")) return;
  // A link that leads elsewhere on the page takes the reader's place with it.
  if (link.hash.split("/").length <= 3) opener = null;
  else if (!link.closest(".cell")) opener = link;
});
opened.addEventListener("keydown", keepFocusInside);
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && opened.firstChild) location.hash = "closed";
});
addEventListener("hashchange", followAddress);
addEventListener("load", followAddress);
document.querySelectorAll(".story").forEach(addCopyButtons);
