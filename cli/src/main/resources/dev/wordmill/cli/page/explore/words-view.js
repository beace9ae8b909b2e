// The first view: the list of words, and their cloud.

const hasCategories = () => Object.keys(corpus.categories).length > 0;

function ngramMenu(key) {
  const lengths = corpus.hasList ? [corpus.ngram] : [...new Set([1, 2, 3, 4, 5, corpus.ngram])];
  const name = (length) => (length === 1 ? say("Single words") : say("Phrases of {0} words", length));
  return createMenu(
    key,
    say("Show"),
    () => lengths.map((length) => [length, name(length)]),
    () => corpus.ngram,
  );
}

/** The heading of a column of words, which may also be phrases or categories. */
const wordHeading = (ngram = 1) => (hasCategories() ? say("Category") : ngram > 1 ? say("Phrase") : say("Word"));

function addWordCloud() {
  const card = new Card("cloud", say("Cloud"));
  card.note.textContent = say("Larger is more frequent. Click one to see where it is used.");
  let words = [];
  card.addFigure({
    id: "cloud",
    draw: (frame) => words.length > 0 && drawCloud(frame, words),
    describe: () => say("A cloud of the first rows of the list"),
  });
  return (parameters) =>
    card.load(parameters, async (ask) => {
      const result = await ask("top", { ...parameters, n: FIRST_ROWS, limit: MOST_CLOUD_WORDS });
      const found = recordsOf(result).filter((row) => row.count > 0);
      words = found.map((row) => ({ ...figureWord(row.word), count: row.count }));
      return words.length === 0 && say("There is nothing to draw.");
    });
}

function openWordsView() {
  const summary = showHeading(hasCategories() ? say("Categories") : say("Most frequent words"));
  const ngram = ngramMenu("ngram");
  const card = new Card("words", say("List"));
  card.note.textContent = say("Per million is the count in each million words, so texts of any size can be compared.");
  card.controls.append(ngram.node);
  const { load: loadList } = addPagedTable(card, {
    path: "top",
    rows: 12,
    finder: say("Find in the list"),
    columns: (rows) => [
      rankColumn(),
      wordColumn("word", wordHeading(ngram.value())),
      figureColumn("count", say("Count")),
      figureColumn(
        "per_million",
        say("Per million"),
        rateFormat(Math.min(1e6, ...rows.map((row) => row.per_million || 1e6))),
      ),
    ],
    bar: () => "count",
    sizeOf: ({ totals }) => totals.distinct,
    nothing: () => say("These documents have no words to list."),
    onResult({ totals }) {
      const documents =
        filter().length > 0
          ? say("{0} of {1|document|documents}", totals.documents, corpus.documents)
          : say("{0|document|documents}", totals.documents);
      summary.textContent =
        ngram.value() > 1
          ? say("{0|phrase|phrases} in {1}", totals.total, documents)
          : say("{0|word|words} in {1}", totals.total, documents);
    },
  });
  const loadCloud = addWordCloud();
  return () => {
    const parameters = { ...shownWords(), ngram: ngram.value() };
    loadList(parameters);
    loadCloud(parameters);
  };
}
