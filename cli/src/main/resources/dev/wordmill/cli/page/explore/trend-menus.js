// The menus of a trend.

const PERIOD_PATTERNS = { year: "^\\d{4}", month: "^\\d{4}-\\d\\d", day: "^\\d{4}-\\d\\d-\\d\\d" };

/** The ways to divide a field, each as a value for its menu and a name. */
function periodsOf(field) {
  const own = isUsersChoice(field) && corpus.by.pattern ? [["own", visible(corpus.by.pattern)]] : [];
  if (field.kind !== "date") {
    return own.length > 0 ? [...own, ["whole", say("Whole value")]] : [];
  }
  const hasDays = namedValues(field).every(({ value }) => value.length >= "2000-01-01".length);
  return [...own, ["year", say("Year")], ["month", say("Month")], ...(hasDays ? [["day", say("Day")]] : [])];
}

/** The user's own pattern, or else the period that suits the dates, or else the shortest that they have. */
function firstPeriodOf(field) {
  const offered = periodsOf(field).map(([period]) => period);
  const wanted = ["own", field.kind === "date" && usualPeriod(field)];
  return wanted.find((period) => offered.includes(period)) ?? offered.at(-1);
}

/** What some menus offer depends on the last answer: `shown` has its number of words, its scale and the shape that suits it. */
function trendMenus(query, category, shown) {
  const by = createMenu("trend.by", say("By"), () =>
    fieldsForTrend().map(({ name }) => [name, shortened(visible(name), 40)]),
  );
  const field = () => fieldNamed(by.value());
  const period = createMenu(
    "trend.period",
    say("Each"),
    () => periodsOf(field()),
    () => firstPeriodOf(field()),
  );
  const measure = createMenu("trend.measure", say("Show"), () => [
    ["rate", say("Per million words")],
    ["count", say("Count")],
  ]);
  const splits = () =>
    shown.words > 1
      ? [
          ["sum", say("All together")],
          ["each", say("Each by itself")],
        ]
      : [];
  // Who asks for war|peace wants to compare them, and who asks for tax* means one thing.
  const split = createMenu("trend.split", say("Words"), splits, () =>
    category || query.includes("*") ? "sum" : "each",
  );
  const shape = createMenu(
    "trend.shape",
    say("As"),
    () => [
      ["line", say("Lines")],
      ["bar", say("Bars")],
      ["sorted", say("Bars, highest first")],
    ],
    () => shown.usualShape,
  );
  const windows = () =>
    shape.value() === "line" ? SMOOTHING_WINDOWS.filter((steps) => steps < shown.scale.points.length) : [];
  const smoothings = () => [
    [1, say("None")],
    ...windows().map((steps) => [steps, capitalized(windowName(steps, shown.scale))]),
  ];
  const smoothing = createMenu("trend.smoothing", say("Smoothing"), smoothings);
  return { by, period, measure, split, shape, smoothing };
}
