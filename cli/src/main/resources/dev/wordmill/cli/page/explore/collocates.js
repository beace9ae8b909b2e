// The words that stand near a query's matches.

function collocationMeasures() {
  return [
    {
      rank: "logdice",
      key: "log_dice",
      name: "logDice",
      aim: say("Typical"),
      meaning: say("logDice is high if the two seldom occur without each other. 14 means always together."),
    },
    {
      rank: "mi",
      key: "mi",
      name: "MI",
      aim: say("Rare and exclusive"),
      meaning: say("MI is high if they meet more often than by chance. It favours rare words."),
    },
    {
      rank: "t-score",
      key: "t_score",
      name: say("t-score"),
      aim: say("Frequent"),
      meaning: say("The t-score is high if they meet often, and not by chance. It favours frequent words."),
    },
    {
      rank: "log-likelihood",
      key: "log_likelihood",
      name: say("Log-likelihood"),
      aim: say("Surest"),
      meaning: say("Log-likelihood is the strength of the evidence that they do not meet by chance."),
    },
  ];
}

function addCollocates(query) {
  const card = new Card("collocates", say("Words nearby (collocates)"));
  const measures = collocationMeasures();
  const reach = createMenu("collocates.window", say("Within"), () => [
    ...[5, 2, 10].map((words) => [`${words},${words}`, say("{0} words", words)]),
    ["1,0", say("The word before")],
    ["0,1", say("The word after")],
  ]);
  const rank = createMenu("collocates.rank", say("Rank by"), () =>
    measures.map((one) => [one.rank, say("{0} ({1})", one.aim, one.name)]),
  );
  const least = createMenu(
    "collocates.least",
    say("At least"),
    () => [1, 2, 3, 5, 10, 50].map((times) => [times, say("{0|time|times}", times)]),
    () => 3,
  );
  const measure = () => measures.find((one) => one.rank === rank.value());
  card.controls.append(reach.node, least.node, rank.node);
  following(card.note, () => (card.note.textContent = measure().meaning));
  const { load } = addPagedTable(card, {
    path: "collocates",
    rows: 10,
    columns: () => [
      wordColumn("word", wordHeading()),
      figureColumn("left", say("Before")),
      figureColumn("right", say("After")),
      figureColumn("count", say("Anywhere")),
      figureColumn(measure().key, measure().name, scores.format),
    ],
    bar: () => measure().key,
    sizeOf: ({ totals }) => totals.distinct,
    nothing: () => say("No word stands near it so often."),
  });
  return (turn) => {
    card.waitFor(turn);
    load({
      q: query,
      ...shownWords(),
      window: reach.value(),
      rank: rank.value(),
      "min-count": least.value(),
    });
  };
}
