// All that the reader has chosen is in the fragment of the address, so Back and reloading work.
// A choice changes the address, and the page then follows the address; nothing changes it directly.
// A key with a dot, such as contexts.sort, belongs to one card.

/** The choices that the reader takes along to other views. */
const LASTING_KEYS = ["where", "common", "list", "short", "trend.by", "trend.period"];

const address = () => new URLSearchParams(location.hash.slice(1));

/** A change is a value, a list of values, or null to remove the key. */
function changed(parameters, changes) {
  const result = new URLSearchParams(parameters);
  for (const [key, value] of Object.entries(changes)) {
    result.delete(key);
    [value ?? []].flat().forEach((one) => result.append(key, one));
  }
  return result;
}

/** Other rows start at their first page. */
function withoutOldPages(parameters, changedKeys) {
  const isAffected = (key) => changedKeys.some((other) => key.startsWith(other.slice(0, other.indexOf(".") + 1)));
  return new URLSearchParams([...parameters].filter(([key]) => !(key.endsWith(".page") && isAffected(key))));
}

/** Changes the present view. With `replaces`, Back skips what is on the screen now. */
function go(changes, { replaces = false } = {}) {
  const next = changed(withoutOldPages(address(), Object.keys(changes)), changes);
  if (String(next) !== String(address())) {
    history[replaces ? "replaceState" : "pushState"]({ isVisited: true }, "", `#${next}`);
    followAddress();
  }
}

/** The address of another view, with the lasting choices. */
function addressOf(destination) {
  const lasting = Object.fromEntries(LASTING_KEYS.map((key) => [key, address().getAll(key)]));
  return `#${changed(destination, lasting)}`;
}

/** Calls update() now, and after each change of the address for as long as the node is on the page. */
function following(node, update) {
  node.classList.add("follows");
  node.follow = update;
  update();
  return node;
}

const updateFollowers = () => document.querySelectorAll(".follows").forEach((node) => node.follow());

const leadTo = (link, destination) => following(link, () => link.setAttribute("href", addressOf(destination)));

/** A row of a result is a word, or the name of a category. */
const queryOf = (word) => (Object.hasOwn(corpus.categories, word) ? corpus.categories[word] : word);

const leadToWord = (link, word) => leadTo(link, { view: "word", q: queryOf(word) });
const wordLink = (word) => leadToWord(element("a", isolated(shortened(visible(word), 200))), word);

/** For figures, whose words keep their exact spelling beside the text that is shown. */
const figureWord = (word) => ({ spelling: word, text: shortened(visible(word), 200) });
const leadFromFigure = (link, word) => leadToWord(link, word.spelling);
