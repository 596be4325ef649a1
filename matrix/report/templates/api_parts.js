// The pieces that both the answer for a name and the lists between releases are made of.
const nameLink = (name) => element("a", { href: `#${name}`, className: "name" }, name);
const eventItem = (release, ...children) => element("li", {}, tag(release), element("div", {}, ...children));
const eventList = (items) => element("ul", { className: "events" }, ...items);
const isOneFinding = (a, b) => a.finding === b.finding && a.after === b.after;

function entryNote(id) {
  const { link, summary } = api.entries[id];
  return link ? [element("a", { href: link }, ...withCode(summary))] : withCode(summary);
}

function nightNote({ night, night_before: before }) {
  const build = ({ version, commit }) => [`${version} (commit `, element("code", {}, commit.slice(0, 10)), ")"];
  if (!night) return "";
  if (!before) return element("p", {}, "Already in ", ...build(night), ", the oldest night that could be tried.");
  return element("p", {}, "First in ", ...build(night), ", and not in ", ...build(before), ".");
}

// Its body is made when it is first opened, since a list may hold hundreds.
function folding(summary, makeBody, className, isOpen = false) {
  const made = element("details", { className, open: isOpen }, element("summary", {}, ...summary));
  const fill = () => {
    if (made.open && made.children.length === 1) made.append(...makeBody());
    addCopyButtons(made);
  };
  made.addEventListener("toggle", fill);
  fill();
  return made;
}

// One measured change, with its script and what that gives on each side. `others` share its cause.
function finding(change, others, isOpen) {
  const side = (release, text) => element("div", {}, element("b", {}, release), element("pre", {}, text));
  const count = others.length ? ` Likewise ${others.length} more.` : "";
  const body = () => [
    nightNote(change),
    element("pre", { className: "copy source" }, change.script.trimEnd()),
    element("div", { className: "sides" }, side(change.before, change.old), side(change.after, change.new)),
    api.entries[change.change] ? element("p", {}, "In the catalogue: ", ...entryNote(change.change)) : "",
    element("p", { className: "names" }, ...[change, ...others].map((each) => nameLink(each.name))),
  ];
  return folding([element("code", {}, change.name), ` ${change.words}. ${change.right}${count}`], body, "finding", isOpen);
}
