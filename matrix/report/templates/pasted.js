// Finds the errors and warnings in a pasted log or issue. It follows matrix/issues/, so that it reads a text as `triage` does.
const IN_PLACE = "modified by an inplace operation";
const MARGIN = /^(?:> ?)*(?:\d{4}-\d\d-\d\dT[\d:.]+Z )?(?:\[rank\d+\]: ?|E {3,})?/;
const ERROR_CLASS = String.raw`(?:\w+\.){0,8}(?<type>(?:[A-Z_]\w*)?(?:Error|Exception)|StopIteration|KeyboardInterrupt)`;
const ON_ITS_OWN_LINE = new RegExp(`^[\\s*\`]*${ERROR_CLASS}[*\`]*(?<colon>:|$)(?<message>.*)$`);
const OF_ANY_CLASS = /^(?=\w+\.\w)(?:\w+\.){0,8}(?<type>[A-Z_]\w*[a-z]\w*)(?<colon>:|$)(?<message>.*)$/;
const IN_PROSE = new RegExp(`(?<![\\w.])${ERROR_CLASS}(?<colon>:)(?<message> [^\`]+)`);
const FRAME = /^\s*(?:File ["'].*["'], line \d|-+> +\d+ )/;
const CHAINED = /During handling of the above|The above exception was|Original Traceback|Traceback of TorchS/;
const CRASHES = { "Segmentation fault": "SIGSEGV", "Floating point exception": "SIGFPE", "Aborted (core dumped)": "SIGABRT" };
const SLIPS = ["NameError", "SyntaxError", "IndentationError"];
const LAUNCHERS = ["ChildFailedError", "CalledProcessError", "ProcessRaisedException"];
const [ENDS_TRACEBACK, STANDS_ALONE, IS_MENTIONED] = [0, 1, 2];

function plainLines(text) {
  const plain = text.replace(/(?:\x1b|\\x1b)\[[\d;]*m/g, "");
  return plain.split("\n").map((line) => line.slice(0, 2000).replace(MARGIN, "").trimEnd());
}

// The comments may be about other code. GitHub's page says "commented" above the opening post too.
function openingPost(lines) {
  const isAHeader = (line) => /^\W*[\w-]+\W*(?: \(\w+\))? (?:commented|replied)\b|^\W*[\w-]+ · (?:comment|review)\b|^author:\t|^Activity$|^(?:#+ |\*\*|-- ?)(?:comments?|repl(?:y|ies))\b/i.test(line);
  const isATitle = (line) => /^(?:#.*|.*#\d+|[-=_* ]*|open|closed|.* opened this issue.*)$/i.test(line.trim());
  const body = lines.findIndex((line) => !isATitle(line));
  const end = lines.findIndex((line, index) => index > body && isAHeader(line));
  return end < 0 ? lines : lines.slice(0, end);
}

function errorAt(lines, index, isInTraceback) {
  const line = lines[index];
  const error = (sureness, type, message) => ({ sureness, type, message, index });
  for (const [words, signal] of Object.entries(CRASHES)) {
    if (line.toLowerCase().includes(words.toLowerCase()) && !line.includes("Error")) {
      return { ...error(line.includes(words) ? STANDS_ALONE : IS_MENTIONED, signal, ""), words };
    }
  }
  const assertion = line.match(/\.cuh?:\d+.*block: \[.*?(Assertion `.*` failed)/);
  if (assertion) return error(STANDS_ALONE, "CUDA kernel", assertion[1]);
  const refusal = line.match(/^\s*\S+\.py: error: (.*)/);
  if (refusal) return error(STANDS_ALONE, "error", refusal[1]);

  const alone = line.match(ON_ITS_OWN_LINE) ?? (isInTraceback ? line.match(OF_ANY_CLASS) : null);
  const found = (alone ?? line.match(IN_PROSE))?.groups;
  if (!found) {
    const untyped = line.match(/one of the variables needed for gradient computation has been modified by [^`"]+/);
    return untyped && error(IS_MENTIONED, "RuntimeError", untyped[0]);
  }
  // People write these two words as labels above an error.
  if (found.type === "Error" || (found.type === "Exception" && !isInTraceback)) return null;
  let message = found.message.replace(/^[ *`]+|[ *`]+$/g, "");
  if (!alone) message = message.replace(/^"([^"]+)"\W*$/, "$1");
  const below = lines[index + 1] ?? "";
  if (found.colon && /^$|:$/.test(message) && !below.includes("```")) message = `${message} ${below.trim()}`.trim();
  if (!alone) return error(IS_MENTIONED, found.type, message);
  return error(isInTraceback ? ENDS_TRACEBACK : STANDS_ALONE, found.type, message);
}

// Those that the text shows most surely. Of chained exceptions only the last counts, since that one ended the run.
function reportedErrors(lines) {
  const found = [];
  let isInTraceback = false;
  let last = null;
  lines.forEach((line, index) => {
    if (CHAINED.test(line)) last = null;
    if (FRAME.test(line)) isInTraceback = true;
    const error = errorAt(lines, index, isInTraceback);
    if (error ? error.sureness === ENDS_TRACEBACK : line.includes("```")) isInTraceback = false;
    if (error && last) found.push(last);
    last = error ?? last;
  });
  if (last) found.push(last);
  const surest = found.reduce((least, error) => Math.min(least, error.sureness), IS_MENTIONED);
  return putLast(found.filter((error) => error.sureness === surest), SLIPS);
}

const putLast = (errors, types) => errors.sort((a, b) => types.includes(a.type) - types.includes(b.type));

// Every rank of a job prints the same error, and a loop the same warning.
function distinct(errors) {
  const first = new Map();
  for (const error of errors) if (!first.has(headline(error))) first.set(headline(error), error);
  return [...first.values()];
}

const headline = (error) => error.words ?? [error.type, error.message].filter(Boolean).join(": ");

// The reported errors, and then all others. A launcher's own error only says that the script has failed.
function everyError(lines) {
  const others = lines.map((_, index) => errorAt(lines, index, false)).filter(Boolean);
  return putLast(distinct([...reportedErrors(lines), ...others]), LAUNCHERS);
}

// A warning has no class here, since torch moves them from one category to another.
function everyWarning(lines) {
  const warnings = lines.map((line, index) => ({ type: "", message: line.match(/\b\w*Warning: .*/)?.[0], index }));
  return distinct(warnings.filter((warning) => warning.message));
}

// People quote a message without its class, above all in a title.
function linesOfProse(lines) {
  const all = lines.slice(0, 400).map((line, index) => ({ type: "", message: line.replace(/^[#> `]+|[#> `]+$/g, ""), index }));
  return all.filter(({ index }) => lines[index].length > 20);
}

// A message may go on below, up to the next error or the end of its block.
function wholeMessage(lines, error) {
  let rest = lines.slice(error.index + 1, error.index + 11).join("\n").split(/```|\n\n|Error|Traceback/)[0];
  if (error.message.includes(IN_PLACE) && !/output \d|at version/.test(error.message + rest)) {
    // Where the message is cut short, anomaly mode may still have named the operation.
    const node = lines.join("\n").match(/Error detected in (\w+)/);
    if (node) rest += ` which is output 0 of ${node[1]}`;
  }
  return `${error.message}\n${rest}`;
}

// The package and the code of each frame of the traceback that ends in the error.
function codeOfFrames(lines, error) {
  let frames = [];
  let lastSeen = -1;
  lines.slice(0, error.index + 1).forEach((line, index) => {
    if (/Traceback \(most recent/.test(line) && !line.includes("Original Traceback")) frames = [];
    const file = line.match(/File ["'“]([^"'”]+)["'”], line \d+(?:, in \S+)?(.*)|^(\S+\.py):\d+: in /);
    const arrow = line.match(/^\s*-*> *\d+ (.*)/);
    if (!file && !arrow) return;
    const installed = file && (file[1] ?? file[3]).match(/-packages[/\\]+(\w+)/);
    const code = arrow ? arrow[1] : file[2] || lines[index + 1] || "";
    frames.push(`${installed?.[1] ?? ""} ${/^\s*File /.test(code) ? "" : code}`);
    lastSeen = index;
  });
  return error.index - lastSeen < 12 ? frames.join("\n") : "";
}
