// Hides the rows that do not match the name or the kind of result that was asked for.
const text = document.getElementById("row-text");
const kind = document.getElementById("row-kind");

function filter() {
  const words = text.value.toLowerCase().split(/\s+/);
  const cases = [...document.querySelectorAll("#matrix tbody")];
  for (const body of cases) {
    const rows = [...body.querySelectorAll("tr[data-has]")];
    for (const row of rows) {
      const name = `${body.dataset.name} ${row.cells[0].textContent}`.toLowerCase();
      const hasKind = !kind.value || row.dataset.has.split(" ").includes(kind.value);
      row.hidden = !(hasKind && words.every((word) => name.includes(word)));
    }
    // A suite that passes everywhere has no rows, and its heading stays while nothing is filtered.
    body.hidden = rows.every((row) => row.hidden) && Boolean(text.value || kind.value);
  }
  document.getElementById("no-rows").hidden = cases.some((body) => !body.hidden);
}

text.addEventListener("input", filter);
kind.addEventListener("change", filter);
// A browser may restore the fields on reload.
addEventListener("pageshow", () => (text.value || kind.value) && filter());
