// Lists what differs between two releases, and between the newest and the nightly.
const [from, to] = ["from", "to"].map((id) => document.getElementById(id));
const HEADINGS = {
  differs: "Another result, with no error",
  fails: "Fails where it worked",
  warns: "Begins to warn",
  works: "Works where it failed",
  "fails otherwise": "Raises another class of error",
};

function group(title, items, makeBody, isOpen) {
  return items.length ? [folding([`${title} (${items.length})`], () => [makeBody(items)], "group", isOpen)] : [];
}

const nameGroup = (title, names) => group(title, names, () => element("p", { className: "names" }, ...names.map(nameLink)));

function findingGroups(changes) {
  const byCause = [...Map.groupBy(changes, (change) => `${change.after} ${change.finding}`).values()];
  const findings = byCause.map((same) => same.toSorted((a, b) => (b.name === b.cause) - (a.name === a.cause)));
  const item = ([first, ...others]) => eventItem(api.releases.includes(first.after) ? first.after : "next", finding(first, others));
  return Object.entries(HEADINGS).flatMap(([how, title]) =>
    group(title, findings.filter(([first]) => first.how === how), (items) => eventList(items.map(item)), how === "differs"));
}

function parameterGroups(older, newer) {
  const own = Object.entries(api.names).filter(([, entry]) => !entry.same_as);
  const changes = own.flatMap(([name, entry]) => parameterChanges(entry, older, newer).map((change) => ({ name, ...change })));
  const line = ({ name, text }) => element("p", {}, nameLink(name), ...withCode(` ${text}.`));
  const titles = { default: "Other defaults", lost: "Removed parameters", new: "New parameters" };
  return Object.entries(titles).flatMap(([kind, title]) =>
    group(title, changes.filter((change) => change.kind === kind), (items) => element("div", {}, ...items.map(line))));
}

function showTheRange() {
  const [older, newer] = [from.value, to.value].sort((a, b) => placeOf(a) - placeOf(b));
  const isBetween = ({ after }) => placeOf(older) < placeOf(after) && placeOf(after) <= placeOf(newer);
  const changes = api.changes.filter(isBetween).sort((a, b) => placeOf(b.after) - placeOf(a.after));
  const namesWhere = (test) => Object.keys(api.names).filter((name) => test(api.names[name]));
  const wayBack = `This is the way from ${older} up to ${newer}. On the way down, the added names and parameters are what you lose.`;
  const groups = [
    ...findingGroups(changes),
    ...nameGroup("Removed names", namesWhere((entry) => has(entry, older) && lacks(entry, newer))),
    ...nameGroup("Newly deprecated", namesWhere((entry) => isWithin(entry.deprecated, newer) && !isWithin(entry.deprecated, older))),
    ...parameterGroups(older, newer),
    ...nameGroup("Added names", namesWhere((entry) => lacks(entry, older) && has(entry, newer))),
  ];
  document.getElementById("range").replaceChildren(
    older !== from.value ? element("p", { className: "caveat" }, wayBack) : "",
    ...(groups.length ? groups : [older === newer ? "Choose two different releases." : "No difference was found."]));
}

for (const picker of [from, to]) {
  const wanted = new URLSearchParams(location.search).get(picker.id)?.match(/\d+\.\d+/)?.[0];
  if (api.releases.includes(wanted)) picker.value = wanted;
  picker.addEventListener("input", () => {
    history.replaceState(null, "", `?from=${from.value}&to=${to.value}#between`);
    showTheRange();
  });
}
showTheRange();

if (api.coming) {
  const { changes, added, removed } = api.coming;
  const groups = [...findingGroups(changes), ...nameGroup("Removed names", removed), ...nameGroup("Added names", added)];
  document.getElementById("nightly").replaceChildren(...(groups.length ? groups : ["No difference was found."]));
}
