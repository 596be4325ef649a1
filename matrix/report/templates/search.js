// Lists the cases and the changes of PyTorch's that match each pasted error.
const { cases, changes } = JSON.parse(document.getElementById("search-data").textContent);
const input = document.getElementById("error-text");
const output = document.getElementById("matches");
const MOST_ERRORS = 20;
const NOTHING = `No ${[cases.length && "case", changes.length && "change"].filter(Boolean).join(" or ") || "case"} in this report has`;

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));

function item(label, tone, ...children) {
  return element("li", {}, element("span", { className: `tag ${tone}` }, label), element("div", {}, ...children));
}

function rowItem({ found, row, error, rank }) {
  // The picker keeps a copy up to date. Its answer is about the code as reported.
  const gpuAnswer = row.variant ? null : document.querySelector(`#matrix .gpu-answer[data-case="${found.anchor}"]`);
  const cell = element("a", { href: `${found.page}#${error.anchor}` }, error.where);
  return item(CLOSENESS[rank], rank >= SIMILAR_TENSOR ? "good" : "",
    element("a", { href: `${found.page}#${found.anchor}` }, found.title),
    row.variant ? ` (${row.variant})` : "",
    element("p", {}, `${row.prose} `, ...row.advice.flatMap(withCode), " Compare with its cell on ", cell, "."),
    gpuAnswer?.cloneNode(true) ?? "");
}

function changeItem(change, isLikely) {
  const caveat = isLikely ? "It may be the cause if" : "The error has many other causes. This may be it if";
  const release = change.package === "PyTorch" ? change.release : `${change.package} ${change.release}`;
  return item(`change in ${release}`, "other",
    element("a", { href: change.link }, ...withCode(change.summary)),
    element("p", {}, `${caveat} your code behaves otherwise on the other side of ${release}. `, ...withCode(change.remedy)));
}

function answer(error, isOneOfMany) {
  const rows = matchingRows(error.text, cases);
  const { likely, possible } = matchingChanges(error, changes);
  const known = [...likely, ...possible].map((change) => changeItem(change, likely.includes(change)));
  const quoted = isOneOfMany ? element("code", {}, error.firstLine.slice(0, 300)) : "that error.";
  if (!rows.length && !known.length) return element("div", {}, `${NOTHING} `, quoted);
  const close = rows.filter(({ rank }) => rank >= SIMILAR_TENSOR).map(rowItem);
  const distant = rows.filter(({ rank }) => rank < SIMILAR_TENSOR).map(rowItem);
  const heading = rows[0]?.rank >= TENSOR || likely.length ? "Matches" : "No exact match. These come closest, and your cause may differ";
  return element("div", {},
    element("b", {}, heading),
    isOneOfMany ? element("p", {}, quoted) : "",
    element("ul", { className: "notices" }, ...close, ...known, ...distant));
}

function search() {
  const errors = input.value.trim() ? errorsIn(input.value) : [];
  output.replaceChildren(...errors.slice(-MOST_ERRORS).map((error) => answer(error, errors.length > 1)));
  if (errors.length > MOST_ERRORS) {
    output.prepend(element("div", {}, `Of ${errors.length} errors and warnings, only the last ${MOST_ERRORS} are looked up.`));
  }
}

keepAndShow(input, search);
