// The view of one word, phrase or pattern.

const categoryOf = (query) => Object.keys(corpus.categories ?? {}).find((name) => corpus.categories[name] === query);

function openWordView() {
  const query = address().get("q");
  const category = categoryOf(query);
  const summary = showHeading(shortened(visible(category ?? query), 100));
  const contexts = addContexts(query);
  const others = [
    corpus.fields.length > 0 && addTrend(query, category),
    addCollocates(query),
    addStrips(query, summary),
  ];
  return () => {
    // The server answers one question at a time, and the contexts are what the reader came for.
    const hasMatches = contexts();
    others.filter(Boolean).forEach((load) => load(hasMatches));
  };
}
