// Shows what the search box has found: the best matches, with the weaker ones folded away.
const known = JSON.parse(document.getElementById("search-data").textContent);
const input = document.getElementById("error-text");
const output = document.getElementById("matches");
const [MOST_OPEN, MOST_NAMES_OPEN, MOST_FOLDED] = [8, 3, 200];
const KINDS = ["case", "change", "name"].filter((kind) => known[`${kind}s`].length);
const NOTHING = `No ${KINDS.join(", ").replace(/, (\w+)$/, " or $1") || "case"} in this report has`;

const item = (label, ...children) => element("li", {}, label, element("div", {}, ...children));
const list = (items) => (items.length ? element("ul", { className: "notices" }, ...items) : "");
const caseLink = (found) => element("a", { href: `${found.page}#${found.anchor}` }, found.title);

function folded(items, summary) {
  if (!items.length) return "";
  const rest = items.length > MOST_FOLDED ? element("p", {}, `Only the first ${MOST_FOLDED} are listed.`) : "";
  return element("details", {}, element("summary", {}, summary), list(items.slice(0, MOST_FOLDED)), rest);
}

function diffLine([sign, text]) {
  const line = element("p", { className: { "+": "added", "-": "removed" }[sign] ?? "" }, text);
  line.dataset.line = sign;
  line.style.setProperty("--indent", Math.max(0, text.search(/\S/)));
  return line;
}

function fixParts({ description, verdict, lines }) {
  const sentence = element("p", { className: "fix" }, element("b", {}, "The fix: "), `${description} `, tag(verdict, verdict === "works" ? "good" : ""));
  return [sentence, lines.length ? element("div", { className: "code" }, ...lines.map(diffLine)) : ""];
}

function rowItem(match) {
  const { found, row, error, rank } = match;
  // The picker keeps a copy up to date. Its answer is about the code as reported.
  const gpuAnswer = row.variant ? null : document.querySelector(`#matrix .gpu-answer[data-case="${found.anchor}"]`);
  const cell = element("a", { href: `${found.page}#${error.anchor}` }, error.where);
  return item(tag(CLOSENESS[rank], isClose(match) ? "good" : ""),
    caseLink(found),
    row.variant ? ` (${row.variant})` : "",
    ...row.fixes.flatMap(fixParts),
    element("p", {}, `${row.prose} `, ...row.advice.flatMap(withCode), " Compare with its cell on ", cell, "."),
    gpuAnswer?.cloneNode(true) ?? "");
}

const releaseOf = (change) => (change.package === "PyTorch" ? change.release : `${change.package} ${change.release}`);

function changeItem(change, caveat = "", label = tag(`change in ${releaseOf(change)}`, "other")) {
  const summary = change.link ? element("a", { href: change.link }, ...withCode(change.summary)) : element("span", {}, ...withCode(change.summary));
  const notes = [caveat, change.link ? "" : "This entry of the catalogue was not run for this report."].join(" ").trim();
  const made = item(label, summary,
    element("p", { className: "fix" }, element("b", {}, "What to do: "), ...withCode(change.remedy)),
    notes ? element("p", {}, notes) : "");
  made.dataset.change = change.id;
  return made;
}

function fittingItem(change, certainty) {
  const caveat = certainty === "likely" ? "It may be the cause if" : "The error has many other causes. This may be it if";
  const made = changeItem(change, `${caveat} your code behaves otherwise on the other side of ${releaseOf(change)}.`);
  made.className = certainty;
  return made;
}

function shownItem({ change, releases }) {
  const where = change.package === "PyTorch" ? releases : `${change.package} ${releases}`;
  return changeItem(change, `Its example gives such a message on ${where}. Your cause may be another.`, tag("like its message"));
}

function nameItem([name, first, last]) {
  const link = element("a", { href: `${known.apiPage}#${name.replace(/\(.*/, "")}` }, element("code", {}, name));
  const sentence = last ? `First seen in ${first}, and last in ${last}.` : `First seen in ${first}, and still in the newest release.`;
  return item(tag("name"), link, ` ${sentence}`);
}

// The `strong` items answer the error, and the `weak` ones only come near it.
function itemsOf({ rows, likely, possible, shown, names }) {
  const strong = [
    ...rows.filter(isClose).map(rowItem),
    ...likely.map((change) => fittingItem(change, "likely")),
    ...possible.map((change) => fittingItem(change, "possible")),
    ...names.slice(0, MOST_NAMES_OPEN).map(nameItem),
  ];
  const weak = [...rows.filter((row) => !isClose(row)).map(rowItem), ...names.slice(MOST_NAMES_OPEN).map(nameItem)];
  const isAnswered = rows.some(isClose) || likely.length || possible.length;
  (isAnswered ? weak : strong).push(...shown.map(shownItem));
  if (!strong.length) strong.push(...weak.splice(0, 1));
  return { strong, weak };
}

function errorAnswer(answer, isQuoted) {
  const quoted = isQuoted ? element("code", { className: "quoted" }, headline(answer.error).slice(0, 300)) : "";
  if (!hasAMatch(answer)) return element("div", {}, `${NOTHING} ${isQuoted ? "this: " : "that error."}`, quoted);
  const { strong, weak } = itemsOf(answer);
  const isExact = answer.rows[0]?.rank >= TENSOR || answer.likely.length || answer.names.length;
  const heading = isExact ? "Matches" : "No exact match. These come closest, and your cause may differ";
  return element("div", {}, element("b", {}, heading), quoted, list(strong),
    folded(weak, `${weak.length} weaker ${weak.length === 1 ? "match" : "matches"}`));
}

function otherErrors(answers, leftOut) {
  if (!answers.length) return "";
  const count = answers.length + leftOut;
  const summary = `${count} more ${count === 1 ? "error or warning" : "errors and warnings"}, ${answers.filter(hasAMatch).length} with a match`;
  return element("details", { className: "other-errors" }, element("summary", {}, summary),
    ...answers.map((answer) => errorAnswer(answer, true)),
    leftOut ? element("div", {}, `The last ${leftOut} were not looked up.`) : "");
}

// Null if nothing has these words.
function topicAnswer(topic) {
  const { cases, changes, exactNames, otherNames } = searchTopic(topic, known);
  const items = [
    ...exactNames.slice(0, MOST_NAMES_OPEN).map(nameItem),
    ...cases.map((found) => item(tag("case"), caseLink(found), element("p", {}, found.prose))),
    ...changes.map((change) => changeItem(change)),
    ...[...exactNames.slice(MOST_NAMES_OPEN), ...otherNames].map(nameItem),
  ];
  if (!items.length) return null;
  const counts = { case: cases.length, change: changes.length, name: exactNames.length + otherNames.length };
  const found = Object.entries(counts).filter(([, count]) => count).map(([kind, count]) => `${count} ${kind}${count > 1 ? "s" : ""}`);
  const rest = items.splice(MOST_OPEN);
  return element("div", {}, element("b", {}, `Found ${found.join(", ")}`), list(items), folded(rest, `${rest.length} more`));
}

function search() {
  const text = input.value.trim();
  if (!text) return output.replaceChildren();
  const { answers: [lead, ...others], leftOut } = answersTo(text, known);
  const mayBeATopic = isATopic(text) && !lead.error.type && !lead.likely.length && !lead.names.length;
  const ofTheTopic = mayBeATopic && topicAnswer(text);
  if (ofTheTopic) output.replaceChildren(ofTheTopic);
  else if (mayBeATopic && !hasAMatch(lead)) output.replaceChildren(element("div", {}, `${NOTHING} those words.`));
  else output.replaceChildren(errorAnswer(lead, text.includes("\n")), otherErrors(others, leftOut));
}

keepAndShow(input, search);
