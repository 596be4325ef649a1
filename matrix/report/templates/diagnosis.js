// Matches an error to the changes as engine/diagnosis.py does for `triage`. A test holds the two to the same answers.
const WRITES = /is at version \d+; /g;

// People lose and change quotes. A closing one becomes a space, which still ends the name.
function asWords(text) {
  const plain = text.replace(WRITES, "").replace(/['"`()\u2018\u2019\s]+/g, " ").trim();
  return /['`]$/.test(text) ? `${plain} ` : plain;
}

// The length of the longest of the messages that the error has. Only a warning's class counts.
function lengthMatched(error, words, messages = []) {
  const fitting = messages.filter(([type, parts]) => !(error.type && type === "Warning") && parts.every((part) => words.includes(asWords(part))));
  return Math.max(0, ...fitting.map(([, parts]) => parts.join("").replace(WRITES, "").length));
}

// The full name that an error says is missing, or an empty string.
function missingName({ message, context = "", prose = "" }) {
  const attribute = message.match(/module '([\w.]+)' has no attribute '(\w+)'/);
  if (attribute) return `${attribute[1]}.${attribute[2]}`;
  const module = message.match(/No module named '([\w.]+)'/);
  if (module) return module[1];
  const imported = message.match(/cannot import name '(\w+)'(?: from '([\w.]+)')?/);
  if (!imported) return "";
  // Python 3.6 does not say from where.
  const written = [...`${prose}\n${context}`.matchAll(new RegExp(`from ([\\w.]+) import .*\\b${imported[1]}\\b`, "g"))];
  return `${imported[2] ?? written.at(-1)?.[1] ?? ""}.${imported[1]}`;
}

// The error points to the `likely` changes. The `possible` ones give it, and so do other faults.
function fittingChanges(error, changes) {
  const words = asWords(`${error.message}'`);
  const lengthOf = (change) => lengthMatched(error, words, change.messages);
  let likely = [];
  const possible = [];
  for (const change of changes) {
    let isOwn = lengthOf(change) > 0;
    let isCommon = Boolean(error.type) && lengthMatched(error, words, change.commonErrors) > 0;
    if (isCommon && change.clue) {
      // A clue in the report's words may be about anything.
      const clue = new RegExp(...change.clue);
      isOwn ||= clue.test(`${error.message}\n${error.context ?? ""}`);
      isCommon = clue.test(error.prose ?? "");
    }
    if (isOwn) likely.push(change);
    else if (isCommon) possible.push(change);
  }
  if (!likely.length) {
    const name = missingName(error);
    likely = changes.filter((change) => change.removedNames?.includes(name));
  }
  if (!likely.length) return { likely, possible };
  // One change's message may begin with the whole of another's.
  const longest = Math.max(...likely.map(lengthOf));
  return { likely: likely.filter((change) => lengthOf(change) === longest), possible: [] };
}
