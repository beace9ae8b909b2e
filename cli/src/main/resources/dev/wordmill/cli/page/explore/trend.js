// How often a query occurs in each group of a field.

/** More groups than this make no chart that can be read, and more rows take too long to fetch. */
const MOST_TREND_GROUPS = 2000;
const MOST_TREND_ROWS = 100_000;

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

/** The groups, and each matching word with its count in each, the most frequent word first. */
async function askTrend(ask, query, grouping) {
  const sizes = await ask("stats", { ...grouping, limit: MOST_TREND_GROUPS });
  if (sizes.size > MOST_TREND_GROUPS) {
    throw new Refusal(
      say("This field makes {0} groups, too many for a chart. Choose another, or filter the documents.", sizes.size),
    );
  }
  const places = new Map(sizes.rows.map(([value], index) => [value, index]));
  const words = new Map();
  let result;
  for (let offset = 0; offset < (result?.size ?? 1); offset += MOST_ROWS) {
    result = await ask("trend", { q: query, ...grouping, all: "", offset, limit: MOST_ROWS });
    if (result.size > MOST_TREND_ROWS) {
      throw new Refusal(say("The pattern matches too many words for a chart."));
    }
    for (const { group, word, count } of recordsOf(result)) {
      const entry = words.get(word) ?? { ...figureWord(word), counts: sizes.rows.map(() => 0), total: 0 };
      words.set(word, entry);
      entry.counts[places.get(group)] += count;
      entry.total += count;
    }
  }
  const names = nameGroups(
    sizes.rows.map(([value]) => [value]),
    [{ by: grouping.by, isPath: ["file", "folder"].includes(grouping.by), hasPattern: grouping["by-pattern"] }],
  );
  const groups = recordsOf(sizes).map((row, index) => ({
    ...names[index],
    isUnnamed: row.group === "",
    read: row.words,
  }));
  return { result, groups, words: [...words.values()].sort((one, other) => other.total - one.total) };
}

/** A section's title starts with its number, which alone can lie on a scale. */
function withSectionNumbers(groups) {
  const numbers = groups.map((group) => group.name.match(/^\d+(?= )/)?.[0] ?? group.tick.label);
  return new Set(numbers).size < groups.length
    ? groups
    : groups.map((group, index) => ({ ...group, tick: { ...group.tick, label: numbers[index] } }));
}

function trendMenus(query, category, shown) {
  const by = createMenu("trend.by", say("By"), () =>
    fieldsForTrend().map(({ name }) => [name, shortened(visible(name), 40)]),
  );
  const field = () => fieldNamed(by.value());
  const usual = () =>
    periodsOf(field())[0]?.[0] === "own"
      ? "own"
      : field().kind === "date" && periodsOf(field()).find(([one]) => one === usualPeriod(field()))?.[0];
  const period = createMenu(
    "trend.period",
    say("Each"),
    () => periodsOf(field()),
    () => usual() || periodsOf(field()).at(-1)?.[0],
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

function addTrend(query, category) {
  const card = new Card("trend", say("Trend"), "wide");

  // What some menus offer depends on the last answer.
  const shown = { words: 0, usualShape: "line", scale: evenScale([]) };
  const menus = trendMenus(query, category, shown);
  card.controls.append(...Object.values(menus).map((menu) => menu.node));
  let trend = null;
  const draw = echart((frame) => trendChart(frame, trend));
  card.addFigure({
    id: "trend",
    draw: (frame) => trend && draw(frame),
    describe: () => (trend ? say("{0}: {1}", trend.measure, trend.words.map((word) => word.text).join(", ")) : ""),
  });

  function chart(field, groups, words) {
    const scale = trueScale(groups) ?? evenScale(groups);
    const isSequence =
      scale.type !== "category" ||
      isSection(field) ||
      (groups.length > MOST_GROUPS_WITH_POINTS && field.name === "file");
    Object.assign(shown, {
      words: words.length,
      scale,
      usualShape: isSequence && groups.length > MOST_GROUPS_AS_BARS ? "line" : "bar",
    });
    updateFollowers();
    const sum = {
      ...figureWord(category ?? query),
      counts: groups.map((group, index) => words.reduce((total, word) => total + word.counts[index], 0)),
    };
    const lines = menus.split.value() === "sum" ? [sum] : words.slice(0, MOST_SERIES);
    const isRate = menus.measure.value() === "rate";
    card.note.textContent = sentences(
      isRate
        ? say("How often it occurs in each million words, so that large and small groups can be compared.")
        : say("How often it occurs. A larger group tends to have more of every word."),
      lines[0] !== sum &&
        words.length > lines.length &&
        say("These are the {0} most frequent of {1} words.", lines.length, words.length),
      scale.points.length < groups.length && say("Documents without a value are not drawn."),
    );
    return {
      groups,
      words: lines.map((word, place) => ({ ...word, place })),
      scale,
      shape: menus.shape.value(),
      smoothing: menus.smoothing.value(),
      isRate,
      measure: isRate ? say("Per million words") : say("Count"),
      axisName: visible(field.name),
    };
  }

  return (turn) => {
    const field = fieldNamed(menus.by.value());
    const pattern = menus.period.value() === "own" ? corpus.by.pattern : PERIOD_PATTERNS[menus.period.value()];
    const grouping = { where: filter(), by: field.name, "by-pattern": pattern };
    card.waitFor(turn);
    card.load([grouping, [...address()].filter(([key]) => key.startsWith("trend."))], async (ask) => {
      const { result, groups, words } = await askTrend(ask, query, grouping);
      trend = chart(field, isSection(field) ? withSectionNumbers(groups) : groups, words);
      card.showCommand(result, "trend", { q: query, ...grouping });
    });
  };
}
