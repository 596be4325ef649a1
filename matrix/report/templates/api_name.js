// Answers for the name that is typed, or that the address ends in.
const field = document.getElementById("name");
const suggestions = document.getElementById("suggestions");
const answer = document.getElementById("answer");
const MOST_SUGGESTED = 6;
const MARKS = { has: "yes", lacks: "no", deprecated: "warns", unknown: "?" };

function stateOn(entry, release) {
  if (!has(entry, release)) return lacks(entry, release) ? "lacks" : "unknown";
  return isWithin(entry.deprecated, release) ? "deprecated" : "has";
}

// All that has happened to a name in one release.
function eventsOn(name, release) {
  const entry = entryOf(name);
  const previous = api.releases[placeOf(release) - 1];
  if (!previous) return [];
  const turn = (spans) => isWithin(spans, release) - isWithin(spans, previous);
  const sentences = parameterChanges(entry, previous, release).map(({ text }) => text);
  if (turn(entry.in) > 0 && lacks(entry, previous)) sentences.unshift("is added");
  if (turn(entry.in) < 0 && lacks(entry, release)) sentences.unshift("is removed");
  if (turn(entry.callable) < 0 && has(entry, release)) sentences.unshift("becomes a module, and can no longer be called");
  if (turn(entry.deprecated) > 0) sentences.push("begins to warn that it is deprecated");
  const measured = api.changes.filter((change) => change.after === release && isAbout(name, change.name));
  const entries = Object.keys(api.entries).filter((id) => {
    const { release: own, names } = api.entries[id];
    return own === release && names.some((each) => isAbout(name, each)) && !measured.some(({ change }) => change === id);
  });
  return [
    ...sentences.map((text) => eventItem(release, ...withCode(`It ${text}.`))),
    ...measured.map((change) => eventItem(release, shownFinding(change, api.changes))),
    ...entries.map((id) => eventItem(release, ...entryNote(id))),
  ];
}

function shownFinding(change, all) {
  const others = all.filter((other) => other !== change && isOneFinding(other, change));
  return finding(change, others, ["differs", "fails"].includes(change.how));
}

function stripCell(release, state, events) {
  const content = [release, element("small", {}, MARKS[state], events.length ? " •" : "")];
  if (!events.length) return element("li", {}, element("span", { className: state }, ...content));
  events[0].tabIndex = -1;
  const button = { type: "button", className: state, title: "Something changed here", onclick: () => events[0].focus() };
  return element("li", {}, element("button", button, ...content));
}

function comingEvents(name) {
  if (!api.coming) return [];
  const measured = api.coming.changes.filter((change) => isAbout(name, change.name));
  const removal = api.coming.removed.includes(name) ? [eventItem("next", "The nightly lacks it.")] : [];
  return [...removal, ...measured.map((change) => eventItem("next", shownFinding(change, api.coming.changes)))];
}

function answerFor(name) {
  const entry = entryOf(name);
  const events = api.releases.map((release) => eventsOn(name, release));
  const cells = api.releases.map((release, place) => stripCell(release, stateOn(entry, release), events[place]));
  const all = [...comingEvents(name), ...events.toReversed().flat()];
  return [
    element("h2", {}, nameLink(name)),
    element("p", {}, `In PyTorch ${inWords(entry)}. `, ...(entry.same_as ? ["It is the same as ", nameLink(entry.same_as), "."] : [])),
    element("ol", { className: "strip", ariaLabel: "Releases" }, ...cells),
    all.length ? eventList(all) : "",
    element("p", { className: "quiet" }, wasCalled(name) ? "The survey has called it on every release that has it." : "Its behaviour was not surveyed."),
  ];
}

// Returns the name that is shown, which is the typed one or else the nearest.
function show(typed) {
  const like = typed.trim() ? namesLike(typed) : [];
  const name = fullName(typed) ?? like[0];
  const others = like.filter((each) => each !== name);
  const rest = others.length > MOST_SUGGESTED ? [element("span", { className: "quiet" }, `and ${others.length - MOST_SUGGESTED} more`)] : [];
  suggestions.replaceChildren(...others.slice(0, MOST_SUGGESTED).map(nameLink), ...rest);
  if (typed.trim() && !name) {
    const isComing = api.coming?.added.includes(typed.trim());
    suggestions.append(isComing ? "Only the nightly has that name." : "The survey has no such name. It leaves out private ones.");
    suggestions.append(...namesNear(typed).slice(0, MOST_SUGGESTED).map(nameLink));
  }
  answer.replaceChildren(...(name ? answerFor(name) : []));
  return name;
}

function showTheAddress() {
  const name = location.hash.slice(1);
  if (!name.includes(".")) return; // the other addresses are of sections
  field.value = name;
  show(name);
  document.getElementById("look-up").scrollIntoView();
}

field.addEventListener("input", () => history.replaceState(null, "", `${location.search}#${show(field.value) ?? ""}`));
addEventListener("hashchange", showTheAddress);
showTheAddress();
