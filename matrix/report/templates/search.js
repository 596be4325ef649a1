// Finds the cases whose error matches a pasted one, and says how closely.
const { cases } = JSON.parse(document.getElementById("data").textContent);
const input = document.getElementById("error-text");
const output = document.getElementById("matches");
const IN_PLACE = "modified by an inplace operation";
const LABELS = [null, "same kind", "similar", "same operation", "same tensor", "same error"];
const [NONE, KIND, SIMILAR, OPERATION, TENSOR, SAME] = LABELS.keys();

// Drops what differs between devices and releases, and the wrapping and quoting of a mail or an issue.
const normal = (text) =>
  text.toLowerCase().replace(/^[> ]+/gm, "").replace(/\s+/g, " ")
    .replaceAll("torch.cuda.", "torch.").replace(/backward\d\b/g, "backward").trim();
const words = (text) => new Set(text.match(/[a-z_][a-z_0-9]{2,}/g));
const shape = (text) => text.match(/tensor \[([\d, ]*)\]\]/)?.[1].replaceAll(" ", "");
const node = (text) => text.match(/output \d+ of (\w+?)(?:backward)?\d*,/)?.[1];
const versions = (text) => text.match(/is at version \d+; expected version \d+/)?.[0];

function closeness(pasted, message) {
  if (message.includes(IN_PLACE) && (pasted.includes(IN_PLACE) || versions(pasted))) {
    // Every in-place error has the same words, so only the tensor tells them apart.
    const same = (part) => part(pasted) !== undefined && part(pasted) === part(message);
    const nodesConflict = node(pasted) && node(message) && !same(node);
    if (same(shape) && !nodesConflict) return same(versions) ? SAME : TENSOR;
    return same(node) ? OPERATION : KIND;
  }
  if (pasted.includes(message)) return SAME;
  if (pasted.length >= 4 && message.includes(pasted)) return SIMILAR;
  const [given, wanted] = [words(pasted), [...words(message)]];
  return wanted.length >= 3 && wanted.filter((word) => given.has(word)).length >= 0.75 * wanted.length ? SIMILAR : NONE;
}

function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

function item({ found, error, rank }) {
  return element("li", {},
    element("span", { className: rank >= TENSOR ? "tag good" : "tag" }, LABELS[rank]),
    element("div", {},
      element("a", { href: `#${found.anchor}` }, found.title),
      element("p", {}, `${found.prose} Compare with `, element("a", { href: `#${error.anchor}` }, error.where), ".")));
}

function search() {
  const pasted = normal(input.value);
  if (!pasted) return output.replaceChildren();
  const byRank = (a, b) => b.rank - a.rank;
  const ranked = cases
    .flatMap((found) =>
      found.errors.map((error) => ({ found, error, rank: closeness(pasted, normal(error.message)) })).sort(byRank).slice(0, 1))
    .filter(({ rank }) => rank > NONE)
    .sort(byRank);
  if (!ranked.length) return output.replaceChildren("No case in this report has that error.");
  // The weakest matches only get in the way of a better one.
  const shown = ranked.filter(({ rank }) => rank >= Math.min(ranked[0].rank, OPERATION));
  const heading = ranked[0].rank >= TENSOR ? "Matching cases" : "No exact match. These come closest, and your cause may differ";
  output.replaceChildren(element("b", {}, heading), element("ul", { className: "notices" }, ...shown.map(item)));
}

input.addEventListener("input", search);
addEventListener("pageshow", search);
