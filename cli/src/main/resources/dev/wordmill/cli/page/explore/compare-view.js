// The keywords of two subsets, each against the other.

/** The log-likelihood that chance alone reaches for one word in twenty. */
const LEAST_KEYNESS = 3.84;

const SIDE_KEYS = ["a", "b"];

/** The conditions of each side. In the address, an empty one stands for all documents. */
function comparedSides(field) {
  const isChosen = SIDE_KEYS.some((key) => address().has(key));
  return isChosen ? SIDE_KEYS.map((key) => address().getAll(key).filter(Boolean)) : usualSides(field);
}

function chooseSides(sides) {
  go(Object.fromEntries(SIDE_KEYS.map((key, index) => [key, sides[index].length > 0 ? sides[index] : ""])));
}

/** Whether all that is not on the left can be said, which takes one condition, and is not on the right already. */
function hasUntoldRest([left, right]) {
  const { field, operator } = readCondition(left[0] ?? "");
  const areHalves = /[<>]/.test(operator) || fieldNamed(field)?.values.length === 2;
  const isTold = areHalves ? String(fieldsIn(right)) === field : String(right) === opposite(left[0] ?? "");
  return left.length === 1 && !isTold;
}

function sideChooser(index, sides) {
  const withOwn = (own) => chooseSides(index === 0 ? [own, sides()[1]] : [sides()[0], own]);
  const title = index === 0 ? say("Choose the documents on the left") : say("Choose the documents on the right");
  const chips = subsetChips({
    id: `${SIDES[index].id}-subset`,
    title,
    invitation: say("Condition"),
    conditions: () => sides()[index],
    apply: withOwn,
  });
  const all = note(say("All documents"));
  chips.prepend(following(all, () => (all.hidden = sides()[index].length > 0)));
  if (index === 1) {
    const rest = () => sides()[0].map(opposite);
    const others = classed(
      "others",
      button(say("All the others"), () => withOwn(rest())),
    );
    chips.append(following(others, () => (others.hidden = !hasUntoldRest(sides()))));
  }
  return chips;
}

function addKeywordTable(side, ngram) {
  const card = new Card(side.id, say("Keywords"));
  const { load } = addPagedTable(card, {
    path: "compare",
    rows: 10,
    finder: say("Find in the list"),
    columns: () => [
      wordColumn("word", wordHeading(ngram.value())),
      figureColumn("target", say("Here")),
      figureColumn("reference", say("Other side")),
      figureColumn("log_likelihood", say("Log-likelihood"), scores.format),
      figureColumn("log_ratio", say("Log ratio"), scores.format),
    ],
    bar: () => "log_likelihood",
    nothing: () => say("No word is clearly more frequent on this side."),
    onResult({ totals }) {
      card.note.textContent = sentences(
        ngram.value() > 1
          ? say("This side has {0|phrase|phrases}, and the other {1}.", totals.total, totals.reference_total)
          : say("This side has {0|word|words}, and the other {1}.", totals.total, totals.reference_total),
        say("A log ratio of 1 is twice as frequent, 2 is four times, 3 is eight times."),
      );
    },
  });
  return (parameters) => {
    card.heading.textContent = say("Typical of {0}", describeSubset(parameters["target-where"]));
    load(parameters);
  };
}

function addKeywordChart(card) {
  let pair = [];
  const figure = keywordFigureOf(
    () => pair,
    () => say("Log-likelihood"),
  );
  card.addFigure({ ...figure, draw: (frame) => pair.length > 0 && figure.draw(frame) });
  const keyword = (row) => ({
    ...figureWord(row.word),
    here: row.target,
    elsewhere: row.reference,
    logLikelihood: row.log_likelihood,
  });
  return (questions) =>
    card.load(questions, async (ask) => {
      const results = await Promise.all(
        questions.map((question) => ask("compare", { ...question, n: FIRST_ROWS, limit: MOST_BARS })),
      );
      const names = nameGroups(
        questions.map((question) => [describeSubset(question["target-where"])]),
        [{}],
      );
      pair = results.map((result, index) => ({ ...names[index], keywords: recordsOf(result).map(keyword) }));
      return (
        results.every(({ size }) => size === 0) &&
        say("No word is clearly more frequent on one side than on the other.")
      );
    });
}

function openCompareView() {
  showHeading(say("Compare")).textContent = say("Which words set two groups of documents apart?");
  const card = new Card("keywords", say("Keywords"), "wide");
  const fields = fieldsToCompare();
  if (fields.length === 0) {
    card.load(null, () =>
      say(
        "There is nothing to tell these documents apart by. Give wordmill several files, a table with columns, --metadata or --section.",
      ),
    );
    return () => {};
  }
  card.note.textContent = say(
    "The words that one side uses more than the other. A longer bar is stronger evidence (log-likelihood) that this is not chance.",
  );
  // The filter may leave nothing of the usual sides of its own field.
  const usualField = () => fields.find(({ name }) => !fieldsIn(filter()).includes(name)) ?? fields[0];
  const sides = () => comparedSides(usualField());
  const options = fields.map(({ name }) => new Option(shortened(visible(name), 40), name));
  const by = elementWith(
    "select",
    { name: "compared", autocomplete: "off", onchange: () => chooseSides(usualSides(fieldNamed(by.value))) },
    ...options,
  );
  following(by, () => (by.value = fieldsIn(sides().flat())[0]));
  const ngram = ngramMenu("ngram");
  card.controls.append(labelled(say("By"), by), ngram.node);
  card.controls.after(
    classed("sides", element("div", sideChooser(0, sides), note(say("against")), sideChooser(1, sides))),
  );

  const loadChart = addKeywordChart(card);
  const loadTables = SIDES.map((side) => addKeywordTable(side, ngram));
  return () => {
    const common = { ...shownWords(), ngram: ngram.value(), "min-keyness": LEAST_KEYNESS };
    const questions = sides().map((own, index) => ({
      ...common,
      "target-where": own,
      "reference-where": sides()[1 - index],
    }));
    loadChart(questions);
    loadTables.forEach((load, index) => load(questions[index]));
  };
}
