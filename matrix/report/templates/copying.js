// Gives each command or sample a button that copies it.
function addCopyButtons(root) {
  for (const block of root.querySelectorAll("pre.copy:not(:has(button))")) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: "Copy" });
    button.addEventListener("click", async () => {
      button.textContent = await copy(block.firstChild);
      setTimeout(() => (button.textContent = "Copy"), 2000);
    });
    block.append(button);
  }
}

async function copy(node) {
  try {
    await navigator.clipboard.writeText(node.textContent);
    return "Copied";
  } catch {
    // A page served over plain HTTP has no clipboard.
    const range = new Range();
    range.selectNodeContents(node);
    getSelection().empty();
    getSelection().addRange(range);
    return "Selected";
  }
}

addCopyButtons(document);
