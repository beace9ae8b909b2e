// What every view has above it: the tabs, the search box, the filter and the switches that hide words.

const filter = () => address().getAll("where");

/** The built-in lists of common words: the reader's choice, or else those that fit the corpus, which may be none. */
function stopLists() {
  const { lists, chosen } = corpus.stopWords;
  return lists.includes(address().get("list")) ? [address().get("list")] : chosen;
}

const knowsCommonWords = () => stopLists().length > 0 || corpus.stopWords.hasOwn;
const hidesCommonWords = () => knowsCommonWords() && address().get("common") !== "shown";

/** In Chinese and Japanese, frequent words of one character crowd out names and subjects. */
const canHideShortWords = () => ["zh", "ja"].includes(page.language) && corpus.minLength === 1;
const hidesShortWords = () => canHideShortWords() && address().get("short") === "hidden";

/** The parameters of a question about the filtered documents, without the words that the switches hide. */
function shownWords() {
  const stopWords = { "stop-words": stopLists(), "own-stop-words": corpus.stopWords.hasOwn ? "" : null };
  return { where: filter(), "min-length": hidesShortWords() ? 2 : null, ...(hidesCommonWords() ? stopWords : {}) };
}

function createSwitch(id, name, isOn, turn) {
  const box = elementWith("input", {
    type: "checkbox",
    id,
    role: "switch",
    autocomplete: "off",
    onchange: () => turn(box.checked),
  });
  return element(
    "label",
    following(box, () => (box.checked = isOn())),
    name,
  );
}

function wordSwitches() {
  const { lists, chosen, hasOwn } = corpus.stopWords;
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  const usual = [...chosen.map((tag) => names.of(tag)), ...(hasOwn ? [say("your list")] : [])].join(" + ");
  const others = lists.filter((tag) => String(chosen) !== tag).map((tag) => [tag, names.of(tag)]);
  others.sort(([, one], [, other]) => one.localeCompare(other, document.documentElement.lang));
  const menu = createMenu("list", say("List of common words"), () => [
    ["", usual || say("Choose a language")],
    ...others,
  ]);
  menu.node.firstChild.className = "unseen";

  const common = createSwitch("common", say("Hide common words"), hidesCommonWords, (isOn) =>
    go({ common: isOn ? null : "shown" }),
  );
  common.title = say("Words such as “the” and “of”, which are also called stop words");
  const short = createSwitch("short", say("Hide words of one character"), hidesShortWords, (isOn) =>
    go({ short: isOn ? "hidden" : null }),
  );
  const switches = classed("switches", element("div", canHideShortWords() ? short : "", common, menu.node));
  return following(switches, () => {
    common.control.disabled = !knowsCommonWords();
    menu.node.control.disabled = knowsCommonWords() && !hidesCommonWords();
  });
}

function searchBox() {
  const name = say("Look up a word or phrase");
  const field = textField({ type: "search", id: "query", placeholder: name, ariaLabel: name, required: true });
  field.title = say("Try a pattern: tax* finds tax and taxes, and war|peace finds either word.");
  function onsubmit(event) {
    event.preventDefault();
    // An input method for Chinese types these two signs at full width.
    const query = field.value.trim().replaceAll("＊", "*").replaceAll("｜", "|");
    if (query) {
      location.hash = addressOf({ view: "word", q: queryOf(query) });
    }
  }
  addEventListener("keydown", (event) => {
    if (event.key === "/" && !event.target.closest("input, select, dialog")) {
      event.preventDefault();
      field.focus();
      field.select();
    }
  });
  let shown = null;
  const form = elementWith(
    "form",
    { role: "search", onsubmit },
    field,
    classed("primary", element("button", say("Look up"))),
  );
  return following(form, () => {
    if (shown !== address().get("q")) {
      shown = address().get("q");
      field.value = shown === null ? "" : (categoryOf(shown) ?? shown);
    }
  });
}

/** A tab leads to its view as the reader left it. */
function tab(view, name) {
  const link = elementWith("a", { id: `${view}-tab` }, name);
  let left = { view };
  return following(link, () => {
    link.ariaCurrent = viewName() === view ? "page" : null;
    left = link.ariaCurrent ? withoutOldPages(address(), [""]) : left;
    link.href = addressOf(left);
  });
}

function addTopBar() {
  const tabs = element(
    "nav",
    tab("words", say("Words")),
    tab("compare", say("Compare")),
    tab("network", say("Network")),
  );
  const title = leadTo(elementWith("a", { id: "corpus" }, isolated(visible(corpus.title))), {});
  byId("top").append(title, tabs, searchBox());
  if (corpus.fields.length > 0) {
    const apply = (where) => go({ where });
    const [title, invitation] = [say("Choose the documents for every view"), say("Filter documents")];
    byId("choices").append(subsetChips({ id: "filter", title, invitation, conditions: filter, apply }));
  }
  if (!corpus.hasList) {
    byId("choices").append(wordSwitches());
  }
  byId("choices").after(...corpus.warnings.map((warning) => classed("notice", element("p", withLayout(warning)))));
  byId("top").hidden = byId("choices").hidden = false;
}
