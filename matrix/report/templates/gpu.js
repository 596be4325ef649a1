// Shows each case's answer for the chosen GPU. The answers are worked out when the page is made.
const { cases, unusable } = JSON.parse(document.getElementById("data").textContent);
const picker = document.getElementById("gpu");
const note = document.getElementById("gpu-note");

function show() {
  const { capability } = picker.selectedOptions[0].dataset;
  note.hidden = !capability;
  note.textContent = capability
    ? `Derived from the catalog, and not from a run on this GPU: which builds have kernels for the ${picker.value} ` +
      `(compute capability ${capability}). Releases with no such build are struck out.`
    : "";
  document.querySelectorAll(".gpu-answer").forEach((answer, index) => {
    answer.hidden = !capability;
    answer.textContent = capability ? `${picker.value}: ${cases[index].gpus[capability]}` : "";
  });
  for (const heading of document.querySelectorAll("th[data-release]")) {
    heading.classList.toggle("unusable", Boolean(unusable[capability]?.includes(heading.dataset.release)));
  }
}

picker.addEventListener("change", show);
addEventListener("pageshow", () => picker.value && show());
