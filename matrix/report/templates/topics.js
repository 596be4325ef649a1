// Finds cases, changes and PyTorch's names by a function or a topic. It touches no element.
const isATopic = (text) => text.length <= 80 && !text.includes("\n");

// "F.relu" finds torch.nn.functional.relu, and "inplace" finds in-place.
const searchable = (text) => text.replace(/\bF\./g, "functional.").replaceAll("-", "").toLowerCase();

// "DataLoaders" finds DataLoader. A short word counts only where one begins, so that "amp" does not find sample.
function termsOf(topic) {
  const words = searchable(topic).split(/[\s`'"(),]+/).filter(Boolean);
  return words.map((word) => {
    const stem = word.replace(/(?<=^[a-z]{4,})s$/, "").replace(/[.*+?^${}|[\]\\]/g, "\\$&");
    return new RegExp(/^[a-z]{1,3}$/.test(word) ? `(?<![a-z])${stem}` : stem);
  });
}

// Those that have every term. `textsOf` gives an item's texts, and a term counts most in the first.
function withTerms(terms, items, textsOf) {
  const scored = items.map((item) => {
    const texts = textsOf(item).map(searchable);
    const places = terms.map((term) => texts.findIndex((text) => term.test(text)));
    return { item, places, distance: places.reduce((sum, place) => sum + place, 0) };
  });
  const found = scored.filter(({ places }) => places.length && !places.includes(-1));
  return found.sort((a, b) => a.distance - b.distance).map(({ item }) => item);
}

function searchTopic(topic, { cases, changes, names }) {
  const terms = termsOf(topic);
  const textsOfChange = (change) => [
    `${change.id} ${change.package} ${change.release} ${change.summary}`,
    `${change.remedy} ${change.ruleNames ?? ""} ${change.removedNames ?? ""}`,
    change.calls,
  ];
  const wanted = `.${topic.replace(/^F\./, "functional.").replace(/^\.|\(.*/g, "").toLowerCase()}`;
  const isExact = ([name]) => `.${name.toLowerCase()}`.endsWith(wanted);
  const found = withTerms(terms, names, ([name]) => [name]).sort((a, b) => a[0].length - b[0].length);
  return {
    cases: withTerms(terms, cases, (each) => [each.title, each.about, each.rows.flatMap((row) => row.errors).map((error) => error.signature).join(" ")]),
    changes: withTerms(terms, changes, textsOfChange),
    exactNames: names.filter(isExact).sort((a, b) => a[0].length - b[0].length),
    otherNames: found.filter((name) => !isExact(name)),
  };
}

const OF_ANOTHER = /\b(np|numpy|jnp|jax|tf|tensorflow|keras|paddle|pd|scipy|json|pickle)\b/;

// The names that an error may be missing. An object's class is known only by the last part of its name.
function namesInError(error, names) {
  const whole = missingName(error);
  if (whole) return names.filter(([name]) => name === whole);
  const frames = error.context ?? "";
  if (OF_ANOTHER.test(frames) && !/\btorch\b|\b(F|nn|optim)\./.test(frames)) return [];
  const refused = error.message.match(/(?:(\w+)\.)?(\w+)\(\) got an unexpected keyword argument ['"](\w+)/);
  if (refused) return parametersNamed(refused, frames, names);
  const lacking = error.message.match(/(?:'([\w.]+)'(?: object)? )?has no attribute '(\w+)/);
  if (!lacking) return [];
  const owner = lacking[1] === "Parameter" ? "Tensor" : lacking[1];
  const ending = owner ? `.${owner}.${lacking[2]}` : `.${lacking[2]}`;
  const isALayer = names.some(([name]) => name === `torch.nn.${owner}.forward`) || /raise \w*AttributeError/.test(error.context ?? "");
  return names.filter(([name]) => `.${name}`.endsWith(ending) || (isALayer && name === `torch.nn.Module.${lacking[2]}`));
}

// Before Python 3.10, only the frames say whose __init__ it was.
function parametersNamed([, owner, callee, keyword], frames, names) {
  const owners = owner ? [owner] : frames.match(/\w+/g) ?? [];
  const callees = callee === "__init__" ? owners : [owner ? `${owner}.${callee}` : callee];
  return names.filter(([name]) => name.endsWith(`(${keyword}=)`) && callees.some((each) => name.endsWith(`.${each}(${keyword}=)`)));
}
