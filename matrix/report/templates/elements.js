// Makes elements. Text is only ever added as text.
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

const withCode = (text) => text.split("`").map((part, index) => (index % 2 ? element("code", {}, part) : part));
const tag = (label, tone = "") => element("span", { className: `tag ${tone}` }, label);
