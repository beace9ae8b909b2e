// Controls that show a part of the address, and change it.

const TYPING_MILLISECONDS = 250;

const textField = (properties) =>
  elementWith("input", { autocomplete: "off", autocapitalize: "off", spellcheck: false, ...properties });

const note = (...content) => classed("note", element("p", ...content));

/** Line breaks and tabs are the layout of a passage or a message, and not hidden characters. */
const withLayout = (text) => text.replace(/\r\n?/g, "\n").replace(/[^\n\t]+/g, visible);

const labelled = (name, control) => element("label", element("span", name), control);

/**
 * A menu for one key. choices() gives pairs of a value and its name, and fallback() the value without
 * a choice, by default the first. The menu hides while there is nothing to choose.
 */
function createMenu(key, name, choices, fallback = () => choices()[0]?.[0]) {
  function value() {
    const chosen = choices().find(([one]) => String(one) === address().get(key));
    return chosen ? chosen[0] : fallback();
  }
  // After Back, a browser would restore the menu's choice by itself.
  const select = elementWith("select", { name: key, autocomplete: "off", onchange: () => go({ [key]: select.value }) });
  const node = labelled(name, select);
  let listed = "";
  following(node, () => {
    if (listed !== JSON.stringify(choices())) {
      listed = JSON.stringify(choices());
      select.replaceChildren(...choices().map(([one, text]) => new Option(text, one)));
    }
    select.value = value();
    node.hidden = choices().length < 2;
  });
  return { node, value };
}

/** A field that changes its key while the reader types. A whole search is one step for Back. */
function createFinder(key, placeholder) {
  const field = textField({ type: "search", name: key, placeholder, ariaLabel: placeholder });
  let [timer, shown] = [null, ""];
  function search() {
    if (field.isConnected) {
      shown = field.value.trim();
      go({ [key]: shown || null }, { replaces: address().has(key) && shown !== "" });
    }
  }
  function searchSoon(event) {
    clearTimeout(timer);
    // The letters that an input method has not yet turned into characters are not the search.
    timer = event.isComposing ? null : setTimeout(search, TYPING_MILLISECONDS);
  }
  field.addEventListener("input", searchSoon);
  field.addEventListener("compositionend", searchSoon);
  return following(field, () => {
    if (shown !== (address().get(key) ?? "")) {
      shown = address().get(key) ?? "";
      field.value = shown;
    }
  });
}

/** Opens a modal dialog, which leaves the page when it closes. */
function openDialog(id, title, ...content) {
  const heading = elementWith("h2", { id: `${id}-title` }, title);
  const close = classed(
    "close",
    button(say("Close"), () => dialog.close()),
  );
  const dialog = elementWith(
    "dialog",
    { id },
    element("div", classed("toolbar", element("div", heading, close)), ...content),
  );
  dialog.setAttribute("aria-labelledby", heading.id);
  dialog.addEventListener("close", () => dialog.remove());
  // Its content fills it, so only a click on the backdrop has the dialog itself as its target.
  dialog.addEventListener("mousedown", (event) => event.target === dialog && dialog.close());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
