// How often a query occurs in each group of a field.

/** The group that is nearest to a click, if that is inside the axes. */
function groupAt({ currentTarget: box, clientX, clientY }, { groups, scale }) {
  const chart = echarts.getInstanceByDom(box);
  const { left, top } = box.getBoundingClientRect();
  const distance = ({ x }) => Math.abs(left + chart.convertToPixel({ xAxisIndex: 0 }, x) - clientX);
  const nearest = scale.points.reduce((best, point) => (distance(point) < distance(best) ? point : best));
  return chart.containPixel("grid", [clientX - left, clientY - top]) && groups[nearest.index];
}

/** No condition can say which values give the same result under the user's own pattern. */
const canLead = (menus) => menus.period.value() !== "own";

function leadToContexts(menus, trend) {
  const box = byId("trend");
  following(box, () => box.classList.toggle("leads", canLead(menus)));
  box.addEventListener("click", (event) => {
    const group = canLead(menus) && !event.target.closest("a") && groupAt(event, trend());
    if (group) {
      const isPeriod = menus.period.value() in PERIOD_PATTERNS && !group.isUnnamed;
      const choice = isPeriod ? { start: group.value } : { values: [group.value] };
      showContextsOf(conditionsOf({ field: menus.by.value(), ...choice }));
    }
  });
}

/** A line suggests that each group follows the one before it. */
function usualShape(field, { type, points }) {
  const areManyFiles = field.name === "file" && points.length > MOST_GROUPS_WITH_POINTS;
  const isSequence = type !== "category" || isSection(field) || areManyFiles;
  return isSequence && points.length > MOST_GROUPS_AS_BARS ? "line" : "bar";
}

/** What trendChart draws, as the menus have it. The name is that of all the words together. */
function chosenTrend(menus, { name, groups, words, scale }) {
  const counts = groups.map((group, index) => words.reduce((total, word) => total + word.counts[index], 0));
  const drawn = menus.split.value() === "sum" ? [{ ...figureWord(name), counts }] : words.slice(0, MOST_SERIES);
  const isRate = menus.measure.value() === "rate";
  const trend = {
    groups,
    words: drawn.map((word, place) => ({ ...word, place })),
    scale,
    shape: menus.shape.value(),
    smoothing: menus.smoothing.value(),
    isRate,
    measure: isRate ? say("Per million words") : say("Count"),
    // What the user's own pattern takes from a value is not that field.
    axisName: menus.period.value() === "own" ? "" : visible(menus.by.value()),
  };
  return trend.shape === "sorted"
    ? { ...trend, ...highestFirst(groups, trend.words, counts, isRate), shape: "bar", scale: evenScale(groups) }
    : trend;
}

function explainTrend({ groups, scale, isRate }, menus, matchingWords) {
  const isCut = menus.split.value() === "each" && matchingWords > MOST_SERIES;
  return sentences(
    isRate
      ? say("Matches in each million words, so groups of any size can be compared.")
      : say("How often it occurs. A larger group tends to have more of every word."),
    isCut && say("These are the {0} most frequent of {1} words.", MOST_SERIES, matchingWords),
    scale.points.length < groups.length && say("Documents without a value are not drawn."),
    canLead(menus) && say("Click the chart to read a group's matches."),
  );
}

function addTrend(query, category) {
  const card = new Card("trend", say("Trend"), "wide");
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

  leadToContexts(menus, () => trend);

  return (turn) => {
    const field = fieldNamed(menus.by.value());
    const pattern = menus.period.value() === "own" ? corpus.by.pattern : PERIOD_PATTERNS[menus.period.value()];
    const grouping = { where: filter(), by: field.name, "by-pattern": pattern };
    card.waitFor(turn);
    card.load([grouping, [...address()].filter(([key]) => key.startsWith("trend."))], async (ask) => {
      const { result, groups, words } = await askTrend(ask, query, grouping);
      const named = isSection(field) ? withSectionNumbers(groups) : groups;
      const scale = trueScale(named) ?? evenScale(named);
      Object.assign(shown, { words: words.length, scale, usualShape: usualShape(field, scale) });
      updateFollowers();
      trend = chosenTrend(menus, { name: category ?? query, groups: named, words, scale });
      card.note.textContent = explainTrend(trend, menus, words.length);
      card.showCommand(result, "trend", { q: query, ...grouping });
    });
  };
}
