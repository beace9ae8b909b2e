// The view of one word, phrase or pattern.

const categoryOf = (query) => Object.keys(corpus.categories).find((name) => corpus.categories[name] === query);

function openWordView() {
  const query = address().get("q");
  const category = categoryOf(query);
  const summary = showHeading(shortened(visible(category ?? query), 100));
  let [countedIn, matches] = [null, undefined];
  const contexts = addContexts(query, () => matches);

  function onCounted({ documents, withMatches, ...counted }) {
    matches = counted.matches;
    summary.textContent = withMatches
      ? say("{0|match|matches} in {1}", matches, say("{0} of {1|document|documents}", withMatches, documents))
      : say("{0|match|matches}", matches);
    contexts.showSize();
  }

  const others = [
    corpus.fields.length > 0 && addTrend(query, category),
    addCollocates(query),
    addStrips(query, onCounted),
  ];
  return () => {
    if (countedIn !== JSON.stringify(filter())) {
      [countedIn, matches, summary.textContent] = [JSON.stringify(filter()), undefined, ""];
    }
    // The server answers one question at a time, and the contexts are what the reader came for.
    const hasMatches = contexts.load();
    others.filter(Boolean).forEach((load) => load(hasMatches));
  };
}
