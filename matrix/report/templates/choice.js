// Keeps the chosen releases and package in the address, so that they outlast a reload and can be sent to someone.
const choiceFields = ["from", "to", "package"].map((id) => document.getElementById(id));

// One that was not run stands for the newest of its minor that was. "v2" is 2.0.
function releaseFor(asked, releases) {
  const [, major, minor = "0", patch] = asked.match(/^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:[+ ]\w+)?$/i) ?? [];
  const exact = releases.find((release) => release === asked || release === `${major}.${minor}.${patch}`);
  const release = exact ?? releases.findLast((each) => each.startsWith(`${major}.${minor}.`));
  return { value: release ?? "", isAsAsked: Boolean(exact || (release && !patch)) };
}

// Sets the fields, and says so where the address asks for what this run lacks.
function readChoice() {
  const notes = [];
  for (const field of choiceFields) {
    const asked = new URLSearchParams(location.search).get(field.id)?.trim() ?? "";
    const offered = [...field.options].map((option) => option.value);
    const found = field.id === "package" ? { value: offered.find((each) => each === asked.toLowerCase()) ?? "" } : releaseFor(asked, offered);
    field.value = found.value;
    if (asked && !found.value) notes.push(`This run has no “${asked}”, so that choice is left out.`);
    else if (asked && found.isAsAsked === false) notes.push(`${asked} was not run, so ${found.value} stands for it.`);
  }
  const note = document.getElementById("address-note");
  note.textContent = notes.join(" ");
  note.hidden = !notes.length;
}

function writeChoice() {
  const chosen = choiceFields.filter((field) => field.value).map((field) => [field.id, field.value]);
  history.replaceState(null, "", Object.assign(new URL(location), { search: new URLSearchParams(chosen), hash: "" }));
}
