// Lets the reader choose documents by their fields: for the filter, and for each side of a comparison.

/** A longer list of values is searched, and one of numbers or dates gives way to a range. */
const MOST_VALUES_AT_A_GLANCE = 12;
const MOST_VALUES_LISTED = 300;

/** This and the next two give a part of the form, and read(), which gives its part of the choice. */
function valueList(field, choice) {
  const ticked = new Set(choice.values);
  const list = elementWith("div", { className: "values", role: "group", ariaLabel: say("Values") });
  const finder = textField({ type: "search", placeholder: say("Find a value"), ariaLabel: say("Find a value") });
  function item({ value, documents }) {
    const onchange = () => (box.checked ? ticked.add(value) : ticked.delete(value));
    const box = elementWith("input", { type: "checkbox", checked: ticked.has(value), onchange });
    return element("label", box, isolated(shortened(shownValue(value), 200)), note(grouped(documents)));
  }
  function show() {
    const found = field.values.filter(({ value }) => folded(value).includes(folded(finder.value.trim())));
    const unlisted = found.length - MOST_VALUES_LISTED;
    list.replaceChildren(...found.slice(0, MOST_VALUES_LISTED).map(item));
    list.append(unlisted > 0 ? note(say("{0} more: type to find them.", unlisted)) : "");
  }
  finder.addEventListener("input", show);
  finder.hidden = field.values.length <= MOST_VALUES_AT_A_GLANCE;
  show();
  return { nodes: [finder, list], read: () => ({ values: [...ticked] }) };
}

function partField(field, choice) {
  const input = textField({ name: "part", value: choice.part ?? "" });
  const examples = namedValues(field)
    .slice(0, 3)
    .map(({ value }) => quoted(shortened(value, 40)));
  return {
    nodes: [
      labelled(say("Contains"), input),
      note(say("It has too many values to list, such as {0}.", examples.join(", "))),
    ],
    read: () => ({ part: input.value.trim() }),
  };
}

function rangeFields(field, choice) {
  const values = namedValues(field).map(({ value }) => value);
  function end(name, example) {
    if (field.kind !== "text") {
      const placeholder = field.kind === "date" ? example.slice(0, "2000-01-01".length) : example;
      return textField({ name, value: choice[name] ?? "", placeholder });
    }
    const options = values.map(
      (value) => new Option(shortened(visible(value), 50), value, false, value === choice[name]),
    );
    return elementWith("select", { name }, new Option(""), ...options);
  }
  const [from, to] = [end("from", values[0] ?? ""), end("to", values.at(-1) ?? "")];
  return {
    nodes: [classed("range", element("div", labelled(say("From"), from), labelled(say("To"), to)))],
    read: () => ({ from: from.value.trim(), to: to.value.trim() }),
  };
}

function partsOfForm(field, choice) {
  const isShort = field.complete && field.values.length <= MOST_VALUES_AT_A_GLANCE;
  const isText = field.kind === "text";
  // Chapters, and files with numbered names, have an order that means something.
  const hasOrder = !isText || (field.complete && ["section", "file"].includes(field.name));
  const hasList = field.complete && (isText || isShort || choice.values);
  const negation = elementWith("input", { type: "checkbox", name: "negated", checked: choice.isNegated });
  return [
    ((hasOrder && !isShort) || choice.from || choice.to) && rangeFields(field, choice),
    hasList && valueList(field, choice),
    isText && !field.complete && partField(field, choice),
    (hasList || isText) && {
      nodes: [element("label", negation, say("Leave these out, and keep the others"))],
      read: () => ({ isNegated: negation.checked }),
    },
  ].filter(Boolean);
}

/** Asks for the conditions on one field, and gives apply() these with those on the other fields. */
function editSubset(title, conditions, firstField, apply) {
  const options = corpus.fields.map(
    ({ name }) => new Option(shortened(visible(name), 50), name, false, name === firstField),
  );
  const menu = elementWith("select", { name: "field", autofocus: true }, ...options);
  const body = classed("parts", element("div"));
  let parts;
  function showField() {
    parts = partsOfForm(fieldNamed(menu.value), choiceOf(menu.value, conditions));
    body.replaceChildren(...parts.flatMap((part) => part.nodes));
  }
  function onsubmit(event) {
    event.preventDefault();
    const choice = Object.assign({ field: menu.value }, ...parts.map((part) => part.read()));
    const replaced = conditionsOn(menu.value, conditions);
    dialog.close();
    apply([...conditions.filter((condition) => !replaced.includes(condition)), ...conditionsOf(choice)]);
  }
  menu.addEventListener("change", showField);
  showField();
  const submit = classed("primary", element("button", say("Apply")));
  const dialog = openDialog(
    "subset",
    title,
    elementWith("form", { onsubmit }, labelled(say("Field"), menu), body, submit),
  );
}

function createChip(name, content, remove) {
  return classed(
    "chip",
    element("span", content, Object.assign(button("×", remove), { ariaLabel: say("Remove {0}", name) })),
  );
}

/** A chip for each field that conditions() names, and a button that adds one. Changes go to apply(conditions). */
function subsetChips({ id, title, invitation, conditions, apply }) {
  function applyAndFocus(next) {
    apply(next);
    add.focus();
  }
  const edit = (field) => editSubset(title, conditions(), field, applyAndFocus);
  function chip(field) {
    const text = describeChoice(field, conditions());
    const others = conditions().filter((condition) => readCondition(condition).field !== field);
    return createChip(
      text,
      button(text, () => edit(field)),
      () => applyAndFocus(others),
    );
  }
  const add = classed(
    "add",
    button(`+ ${invitation}`, () => edit(fieldsToCompare()[0]?.name)),
  );
  const chips = classed("chips", element("span"));
  let shown = null;
  return following(elementWith("div", { id, className: "subset", role: "group", ariaLabel: title }, chips, add), () => {
    if (shown !== JSON.stringify(conditions())) {
      shown = JSON.stringify(conditions());
      chips.replaceChildren(...fieldsIn(conditions()).map(chip));
    }
  });
}
