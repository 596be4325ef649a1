// Opens and closes a cell. However many are looked at, they take one step in the history, which closing takes back.
const panels = document.getElementById("panels");
const opened = document.getElementById("opened");
const isCell = (anchor) => anchor.split("/").length > 3;
const markOf = (cell) => document.querySelector(`#matrix a[href="#${cell.id}"]`);
const linksTo = (hash) => [...document.querySelectorAll(`a[href="${hash}"]`)].filter((link) => !link.closest(".cell"));
let opener = null;

// Cuts the panel out of the page's own markup, in which all that a script printed is escaped.
function buildPanel(anchor) {
  const markup = panels.textContent;
  const start = markup.indexOf(`<section class="cell" id="${anchor}" `);
  opened.innerHTML = start < 0 ? "" : markup.slice(start, markup.indexOf("</section>", start));
  if (start < 0 && isCell(anchor)) {
    opened.append(document.getElementById("no-such-cell").content.cloneNode(true));
    const story = document.getElementById(`case/${anchor.split("/")[0]}`);
    if (story) opened.querySelector(".instead").href = `#${story.id}`;
  }
  return opened.firstElementChild;
}

// Makes each line an element, so that it can wrap with a hanging indent.
function hangLines(block) {
  const lines = block.textContent.split(/(?<=\n)/).map((text) => {
    const line = Object.assign(document.createElement("span"), { className: "line", textContent: text });
    line.style.setProperty("--indent", text.match(/^ */)[0].length);
    return line;
  });
  block.replaceChildren(...lines);
}

function showPanel(cell) {
  const mark = markOf(cell);
  mark?.setAttribute("aria-current", "true");
  const isFromTheAddress = !opener;
  const from = history.state?.from;
  opener ??= (from && linksTo(from.hash)[from.index]) ?? mark;
  if (isFromTheAddress && mark && opener === mark) {
    // The page behind the panel goes to the cell too.
    if (mark.closest(".folded")) document.getElementById("unfold").checked = true;
    mark.scrollIntoView({ block: "center", inline: "center" });
  }
  cell.setAttribute("role", "dialog");
  cell.setAttribute("aria-label", cell.querySelector("h2").textContent);
  addCopyButtons(cell);
  cell.querySelectorAll(".frames").forEach(hangLines);
  cell.focus();
}

function followAddress() {
  const wasOpen = opened.hasChildNodes();
  // Some mail and chat programs escape the + in a link.
  const cell = buildPanel(location.hash.slice(1).replace(/%[2-7][\da-f]/gi, decodeURIComponent));
  document.querySelector("#matrix [aria-current]")?.removeAttribute("aria-current");
  if (cell) return showPanel(cell);
  if (wasOpen) opener?.focus();
  opener = null;
  const target = document.querySelector("details :target");
  if (target) {
    target.closest("details").open = true;
    target.scrollIntoView();
  }
}

// The history keeps the link that opened the cell, so that Back returns to it after a detour or a reload too.
function openCell(link) {
  let from = history.state?.from;
  if (!link.closest(".cell")) {
    opener = link;
    from = { hash: link.hash, index: linksTo(link.hash).indexOf(link) };
  }
  if (opened.hasChildNodes()) history.replaceState({ ...history.state, from }, "", link.hash);
  else history.pushState({ hasPageBehind: true, from }, "", link.hash);
  followAddress();
}

function closeCell() {
  if (history.state?.hasPageBehind) {
    // A second key press, before the browser has gone back, would leave the page.
    history.replaceState(null, "");
    history.back();
  } else {
    history.replaceState(null, "", location.pathname + location.search);
    followAddress();
  }
}

// The panel hides part of the page, or all of it, so Tab goes round inside it.
function keepFocusInside(event) {
  const stops = [...opened.querySelectorAll("a, button, summary")];
  const [edge, next] = event.shiftKey ? [stops[0], stops.at(-1)] : [stops.at(-1), stops[0]];
  if (event.key !== "Tab" || ![edge, opened.firstElementChild].includes(event.target)) return;
  event.preventDefault();
  next.focus();
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (link.matches(".close")) {
    event.preventDefault();
    closeCell();
  } else if (isCell(link.hash)) {
    event.preventDefault();
    openCell(link);
  } else {
    // A link that leads elsewhere on the page takes the reader's place with it.
    opener = null;
  }
});
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && opened.hasChildNodes()) closeCell();
});
opened.addEventListener("keydown", keepFocusInside);
addEventListener("hashchange", followAddress);
// A reload puts the page back where it was scrolled to, just after it has loaded.
addEventListener("load", () => setTimeout(followAddress));
