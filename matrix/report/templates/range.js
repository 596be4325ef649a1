// Sorts the changes by what they do between the two chosen releases. The effects are worked out when the page is made.
const { releases, changes } = JSON.parse(document.getElementById("range-data").textContent);
const [from, to, chosenPackage] = choiceFields;
const range = document.getElementById("range");
const wholeRange = range.textContent;
const linked = document.getElementById("linked");
const cards = [...document.querySelectorAll(".change")];
const homes = new Map(cards.map((card) => [card, card.parentElement]));
const sectionOf = (effect) => document.querySelector(`section[data-effect="${effect}"]`);

for (const change of changes) {
  const card = (change.card = document.getElementById(change.id));
  change.outcomes = [...card.querySelectorAll("ol.outcomes > li")];
  change.ownDiffers = change.outcomes.map((outcome) => !outcome.querySelector(".differs").hidden);
  change.command = card.querySelector(".command")?.firstChild;
  change.ownCommand = change.command?.data;
}

const liesBetween = (change, start, end) => (start < change.releasesWithout) !== (end < change.releasesWithout);

// Null where the change has no bearing on these two releases.
function effectBetween(change, start, end) {
  const effect = change.effects[change.stretchOf[start]][change.stretchOf[end]];
  const losesTheRemedy = change.portableOn[start] && end < change.portableFrom;
  if (losesTheRemedy && !["raises", "silent"].includes(effect)) return "too new";
  return liesBetween(change, start, end) || !["none", "failed before"].includes(effect) ? effect : null;
}

function showText(element, text) {
  if (!element) return;
  element.textContent = text;
  element.hidden = !text;
}

function fillWhole(change) {
  change.outcomes.forEach((outcome, stretch) => {
    outcome.hidden = false;
    outcome.querySelector(".side").textContent = "";
    outcome.querySelector(".differs").hidden = !change.ownDiffers[stretch];
  });
  change.card.querySelector(".elsewhere").hidden = true;
  for (const note of change.card.querySelectorAll(".uncovered, .same-warning, .aside")) showText(note, "");
  if (change.command) change.command.data = change.ownCommand;
}

function fillBetween(change, start, end, effect) {
  const [first, last] = [change.stretchOf[start], change.stretchOf[end]];
  change.outcomes.forEach((outcome, stretch) => {
    const sides = [stretch === first && `From: ${releases[start]}`, stretch === last && `To: ${releases[end]}`];
    outcome.hidden = stretch < Math.min(first, last) || stretch > Math.max(first, last);
    outcome.querySelector(".side").textContent = sides.filter(Boolean).join(", ");
    outcome.querySelector(".differs").hidden = change.effects[first][stretch] !== "silent";
  });
  const isElsewhere = !liesBetween(change, start, end) && effect !== "too new";
  change.card.querySelector(".elsewhere").hidden = !isElsewhere;
  // The summary tells what the change does on the way up, which may not be why it is listed.
  if (effect === "raises" && (isElsewhere || end < start)) {
    const error = change.outcomes[last].querySelector(".said")?.textContent.split("\n")[0] ?? "it fails";
    showText(change.card.querySelector(".aside"), `On ${releases[end]}: ${error}`);
  } else if (isElsewhere && effect === "silent") {
    showText(change.card.querySelector(".aside"), "Its code differs between your releases for another reason.");
  }
  const uncovered = [start, end].filter((side) => !change.portableOn[side]).map((side) => releases[side]);
  showText(change.card.querySelector(".uncovered"), uncovered.length ? `does not cover ${uncovered.join(" or ")}` : "");
  if (change.command) change.command.data = change.ownCommand.replace(/\S+$/, `${releases[start]},${releases[end]}`);
}

function place(card, section) {
  const isOfThePackage = ["", card.dataset.package].includes(chosenPackage.value);
  card.hidden = !section || !isOfThePackage;
  (section ?? homes.get(card)).append(card);
}

function sort(change, start, end) {
  fillWhole(change);
  if (start < 0) return place(change.card, !to.value || change.releasesWithout <= end ? homes.get(change.card) : null);
  const effect = start === end ? null : effectBetween(change, start, end);
  if (effect) fillBetween(change, start, end, effect);
  place(change.card, sectionOf(effect));
}

// One warning may lead up to several changes. It gets one card, of a change with a rule if there is one.
function mergeWarnings(end) {
  const warning = changes.filter(({ card }) => !card.hidden && card.parentElement === sectionOf("warns"));
  const kept = new Map();
  for (const change of warning.sort((a, b) => b.hasRule - a.hasRule)) {
    const words = change.warnings[change.stretchOf[end]];
    const note = kept.get(words)?.card.querySelector(".same-warning");
    if (!note) {
      kept.set(words, change);
      continue;
    }
    const link = Object.assign(document.createElement("a"), { href: `#${change.id}`, textContent: change.id });
    note.append(note.hidden ? "The same warning also comes before " : ", ", link);
    note.hidden = false;
    change.card.hidden = true;
  }
}

// A link leads to its change even if the choice hides that, and leaves the choice as it is.
function followLink() {
  const card = cards.find((each) => `#${each.id}` === location.hash);
  if (card?.hidden) {
    linked.append(card);
    card.hidden = false;
  }
  if (card) card.open = true;
  return card;
}

function count() {
  for (const section of document.querySelectorAll(".group")) {
    const shown = section.querySelectorAll(".change:not([hidden])").length;
    const link = document.querySelector(`.counts a[href="#${section.id}"]`);
    section.hidden = !shown;
    if (link) link.hidden = !shown;
    if (link) link.firstElementChild.textContent = shown;
  }
}

function describe(start, end) {
  if (!["", "torch"].includes(chosenPackage.value)) return `The changes in ${chosenPackage.value}, whichever releases of torch you choose:`;
  if (!from.value && !to.value) return wholeRange;
  const lead = end < start ? "Going back from" : "From";
  const span = from.value ? `${lead} ${releases[start]} to ${releases[end]}` : `Up to ${releases[end]}`;
  if (start === end) return `${span}: choose two different releases.`;
  const isEmpty = changes.every(({ card }) => card.hidden || card.parentElement === linked);
  return isEmpty ? `${span}: none of these changes shows. Others may.` : `${span}:`;
}

function show() {
  readChoice();
  const start = releases.indexOf(from.value);
  const end = to.value ? releases.indexOf(to.value) : releases.length - 1;
  for (const card of cards) place(card, homes.get(card));
  for (const change of changes) sort(change, start, end);
  if (from.value) mergeWarnings(end);
  const card = followLink();
  count();
  range.textContent = describe(start, end);
  document.body.classList.toggle("going-back", end < start);
  document.getElementById("going-back").hidden = end >= start;
  card?.scrollIntoView();
}

for (const field of choiceFields) {
  field.addEventListener("change", () => {
    writeChoice();
    show();
  });
}
addEventListener("popstate", show);
show();
