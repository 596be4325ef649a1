// Tells which cases and changes each pasted error matches, and which error leads. It touches no element.
const CLOSENESS = [null, "same kind", "similar", "same operation", "similar tensor", "same tensor", "same error"];
const [NONE, KIND, SIMILAR, OPERATION, SIMILAR_TENSOR, TENSOR, SAME] = CLOSENESS.keys();
const MOST_ERRORS = 50;

// Drops what differs between devices and releases, and the wrapping and quoting of a mail or an issue.
const normal = (text) =>
  text.toLowerCase().replace(/^[> ]+/gm, "").replace(/\s+/g, " ")
    .replaceAll("torch.cuda.", "torch.").replace(/(output \d+ of \w+?)backward\d*\b/g, "$1").trim();
const wordsOf = (text) => [...new Set(text.match(/[a-z_][a-z_0-9]{2,}/g))];
// The second form of each is that of a signature: "[2, 128] from Relu was modified by an inplace operation".
const shapeOf = (text) => text.match(/(?<= \[)[\d, ]*(?=\]\])|(?<=\[)[\d, ]*(?=\] (?:from \w+ )?was modified)/)?.[0].replaceAll(" ", "");
const nodeOf = (text) => text.match(/(?<=output \d+ of )\w+(?=,)|(?<= from )\w+(?= was modified)/)?.[0];
const versionsOf = (text) => text.match(/is at version \d+; expected version \d+/)?.[0];
const expectedVersionOf = (text) => text.match(/expected version \d+/)?.[0];

// `tieBreak` orders those of one rank.
function closeness(pasted, error) {
  const message = normal(error.message);
  const isInPlace = message.includes(IN_PLACE) && (pasted.includes(IN_PLACE) || versionsOf(pasted));
  if (isInPlace) return closenessOfTensors(pasted, message, normal(error.signature));
  const rank = pasted === normal(error.signature) ? SAME : closenessOfWords(pasted, message);
  return { rank, tieBreak: 0 };
}

// Every in-place error has the same words, so only the tensor tells them apart.
function closenessOfTensors(pasted, message, signature) {
  const same = (part) => part(pasted) !== undefined && part(pasted) === part(message);
  const [given, known] = [pasted, message].map((text) => shapeOf(text)?.split(",") ?? []);
  const equalSizes = given.length === known.length ? given.filter((size, axis) => axis && size === known[axis]).length : 0;
  const nodesConflict = versionsOf(pasted) && nodeOf(pasted) !== nodeOf(message);
  const differsInBatchOnly = equalSizes > 0 && equalSizes === known.length - 1;
  let rank = same(nodeOf) ? OPERATION : KIND;
  if (!nodesConflict && same(shapeOf)) rank = same(versionsOf) ? SAME : TENSOR;
  else if (!nodesConflict && differsInBatchOnly) rank = SIMILAR_TENSOR;
  else if (shapeOf(signature) && pasted.includes(signature)) rank = TENSOR;
  const hasTheTensor = same(versionsOf) && known.length > 2 && differsInBatchOnly;
  // The version numbers count the writes before and after the save, which is how variants of one case differ.
  return { rank, hasTheTensor, tieBreak: equalSizes + same(versionsOf) + same(expectedVersionOf) };
}

function closenessOfWords(pasted, message) {
  if (pasted.includes(message)) return SAME;
  if (pasted.length >= 4 && message.includes(pasted)) return SIMILAR;
  return wordsOf(message).length >= 3 && hasMostWords(pasted, message) ? SIMILAR : NONE;
}

function hasMostWords(text, other) {
  const [own, wanted] = [wordsOf(text), wordsOf(other)];
  return wanted.filter((word) => own.includes(word)).length >= 0.75 * wanted.length;
}

const closestFirst = (a, b) => b.rank - a.rank || b.tieBreak - a.tieBreak;

// Of each case, the rows that come closest.
function matchingRows(pasted, cases) {
  const closestError = (row) => row.errors.map((error) => ({ error, ...closeness(pasted, error) })).sort(closestFirst)[0];
  const matches = cases.flatMap((found) => {
    const rows = found.rows.map((row) => ({ found, row, ...closestError(row) })).sort(closestFirst);
    return rows.filter((row) => row.rank > NONE && closestFirst(row, rows[0]) === 0);
  });
  matches.sort(closestFirst);
  // The weakest matches only get in the way of a better one.
  return matches.filter(({ rank }) => rank >= Math.min(matches[0].rank, OPERATION));
}

// The changes whose cards show this message, or one that it is a part of. That alone does not point to a change.
function changesThatShow(error, changes) {
  const plain = (text) => ` ${text.toLowerCase().replace(/\W+/g, " ").trim()} `;
  const isInPlace = error.message.includes(IN_PLACE);
  const pasted = plain(headline(error).replace(/^\w*Warning: /, "").replace(/ \(Triggered internally.*/, ""));
  const wordCount = pasted.trim().split(" ").length;
  const isLike = ([message]) => {
    const known = plain(message);
    if (known === pasted || (wordCount >= 3 && known.includes(pasted))) return true;
    // A long message names the user's own classes and files.
    return wordsOf(pasted).length >= 10 && !isInPlace && hasMostWords(known, pasted);
  };
  return changes.flatMap((change) => {
    const shown = change.shown?.find(isLike);
    return shown ? [{ change, releases: shown[1] }] : [];
  });
}

function lookUp(error, lines, known) {
  const whole = wholeMessage(lines, error);
  const evidence = {
    type: error.type,
    message: error.type ? whole : error.message,
    context: codeOfFrames(lines, error),
    prose: lines.join("\n"),
  };
  let { likely, possible } = fittingChanges(evidence, known.changes);
  const rows = matchingRows(normal(error.words ?? headline({ ...error, message: whole })), known.cases);
  // A case with this very tensor settles the one change that may be behind it.
  const settles = ({ row, hasTheTensor }) => hasTheTensor && !row.variant;
  if (possible.length === 1 && rows.some(settles)) [likely, possible] = [possible, []];
  const shown = changesThatShow(error, known.changes).filter(({ change }) => ![...likely, ...possible].includes(change));
  const names = namesInError(evidence, known.names);
  return { error, rows, likely, possible, shown, names };
}

const isClose = ({ rank }) => rank >= SIMILAR_TENSOR;
const hasAMatch = (answer) => ["rows", "likely", "possible", "shown", "names"].some((kind) => answer[kind].length);

// The reported error, unless only another one is known. That is the choice of `triage`, which knows no user's case.
function leadingAnswer(post, errors, known) {
  const [first] = errors;
  const pointed = errors.find((each) => each.likely.length || (each === first && each.possible.length));
  if (pointed) return pointed;
  // A warning has not ended the run, so it leads only where there is no error.
  const prose = linesOfProse(post).filter((line) => !first || !line.message.includes("Warning"));
  const quoted = prose.find((line) => fittingChanges(line, known.changes).likely.length);
  if (quoted) return lookUp(quoted, post, known);
  return errors.find((each) => each.rows.some(isClose)) ?? first;
}

// One answer for each distinct error and warning, the leading one first. A text with neither is one message.
function answersTo(text, known) {
  const lines = plainLines(text.trim());
  const post = openingPost(lines);
  const errors = everyError(post).slice(0, MOST_ERRORS).map((error) => lookUp(error, post, known));
  const lead = leadingAnswer(post, errors, known);
  const all = distinct([...everyError(lines), ...everyWarning(lines)]);
  if (!lead && !all.length) {
    return { answers: [lookUp({ type: "", message: lines.join(" ").slice(0, 2000), index: lines.length }, lines, known)], leftOut: 0 };
  }
  // A title repeats the beginning of the error, and a launcher the whole of it.
  const repeatsTheLead = (error) => lead && (error.index === lead.error.index || headline(lead.error).includes(headline(error)));
  const others = all.filter((error) => !repeatsTheLead(error));
  const answers = others.slice(0, MOST_ERRORS).map((error) => lookUp(error, lines, known));
  answers.sort((a, b) => Boolean(b.error.type) - Boolean(a.error.type) || hasAMatch(b) - hasAMatch(a));
  return { answers: lead ? [lead, ...answers] : answers, leftOut: others.length - answers.length };
}
