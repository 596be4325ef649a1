// Reads the survey's data, as catalog/api.py does. It touches no element but the one that holds it.
const api = JSON.parse(document.getElementById("api-data").textContent);
const placeOf = (release) => api.releases.indexOf(release);
const entryOf = (name) => (Object.hasOwn(api.names, name) ? api.names[name] : null);
const parametersOf = (entry) => Object.entries(entry.parameters ?? entryOf(entry.same_as)?.parameters ?? {});

function isWithin(spans, release) {
  const place = placeOf(release);
  return (spans ?? []).some(([first, last]) => placeOf(first) <= place && (last === null || place <= placeOf(last)));
}

// A parameter with no releases of its own has those of its function.
const has = (entry, release, owner) => isWithin(entry.in ?? owner.in, release);
const lacks = (entry, release, owner) => !has(entry, release, owner) && !isWithin(entry.unknown, release);

// A release that could not be measured does not break a span.
function inWords(entry) {
  const spans = [];
  for (const [first, last] of entry.in) {
    const gap = spans.length ? api.releases.slice(placeOf(spans.at(-1)[1]), placeOf(first)) : [];
    const isJoined = gap.length && !gap.some((release) => lacks(entry, release));
    spans.push([isJoined ? spans.pop()[0] : first, last]);
  }
  const words = ([first, last]) => {
    if (last === null) return `${first} and later`;
    return first === last ? first : `${first} to ${last}`;
  };
  return spans.map(words).join(", ");
}

// Also takes a name as code has it, such as F.relu, nn.Linear or .mT.
function fullName(typed) {
  const name = typed.trim().replace(/\(.*/, "");
  const expanded = name.replace(/^F\./, "torch.nn.functional.").replace(/^(tensor)?\./, "torch.Tensor.");
  const spellings = [expanded, `torch.${name}`];
  // What every layer inherits is listed only under Module.
  const inherited = spellings.map((each) => each.match(/^(torch\.nn\..+)\.(\w+)$/)).filter((parts) => parts && entryOf(`${parts[1]}.forward`));
  return [...spellings, ...inherited.map((parts) => `torch.nn.Module.${parts[2]}`)].find(entryOf);
}

// Those whose last part is the typed one come first, then those where it begins so.
const lowerCased = Object.keys(api.names).map((name) => [name, name.toLowerCase()]);
function namesLike(typed) {
  const wanted = typed.trim().replace(/\(.*/, "").replace(/^F\./, "functional.").toLowerCase();
  const rank = ([name, lower]) => {
    const closeness = [lower.endsWith(`.${wanted}`), lower.includes(`.${wanted}`), true].indexOf(true);
    return closeness * 1000 + (api.names[name].same_as ? 100 : 0) + name.length;
  };
  return lowerCased.filter(([, lower]) => lower.includes(wanted)).sort((a, b) => rank(a) - rank(b)).map(([name]) => name);
}

// For a misspelt name: those whose last part has most of its pairs of letters.
function namesNear(typed) {
  const pairsOf = (name) => new Set([...name.split(".").at(-1).toLowerCase().matchAll(/(?=(..))/g)].map((match) => match[1]));
  const wanted = pairsOf(typed);
  const likeness = (pairs) => (2 * [...pairs].filter((pair) => wanted.has(pair)).length) / (pairs.size + wanted.size);
  const scored = Object.keys(api.names).map((name) => [name, likeness(pairsOf(name))]).filter(([, score]) => score > 0.6);
  return scored.sort((a, b) => b[1] - a[1] || a[0].length - b[0].length).map(([name]) => name);
}

// A tensor's method is measured through the function of the same name.
const measuredAs = (name) => [name, entryOf(name).same_as, name.replace("torch.Tensor.", "torch.")];
const isAbout = (name, other) => measuredAs(name).includes(other);
const wasCalled = (name) => measuredAs(name).some((each) => entryOf(each)?.called);

function defaultOn(parameter, release) {
  const changes = Object.entries(parameter.was ?? {}).sort(([a], [b]) => placeOf(a) - placeOf(b));
  return (changes.findLast(([since]) => placeOf(since) <= placeOf(release)) ?? changes[0])?.[1];
}

// What became of a name's parameters from one release to another, in sentences with `code`.
function parameterChanges(entry, from, to) {
  const shown = (value) => (value === null ? "required" : `\`${value}\` by default`);
  const found = [];
  if (!isWithin(entry.callable ?? entry.in, from) || !isWithin(entry.callable ?? entry.in, to)) return found;
  for (const [name, parameter] of parametersOf(entry)) {
    const [had, stillHas] = [has(parameter, from, entry), has(parameter, to, entry)];
    const [before, after] = [defaultOn(parameter, from), defaultOn(parameter, to)];
    if (had && lacks(parameter, to, entry)) found.push({ kind: "lost", text: `loses the parameter \`${name}\`` });
    const wasSeenBefore = placeOf((parameter.in ?? entry.in)[0][0]) < placeOf(from);
    if (!had && stillHas && (lacks(parameter, from, entry) || !wasSeenBefore)) {
      const text = lacks(parameter, from, entry) ? `gets the parameter \`${name}\`` : `is first known to take \`${name}\``;
      found.push({ kind: "new", text });
    }
    if (had && stillHas && before !== after) found.push({ kind: "default", text: `has \`${name}\` ${shown(after)}, where it was ${shown(before)}` });
  }
  return found;
}
