// The chart of the words that the reader chooses, across the groups.

/** As many as there are colours that can be told apart. */
const MOST_CHOSEN = 8;
const FIRST_CHOSEN = 3;
const MOST_GROUPS_AS_BARS = 8;
const MOST_GROUPS_WITH_POINTS = 40;
const MOST_SUGGESTIONS = 3000;
const SMOOTHING_WINDOWS = [3, 5, 11, 21];

/** For readers who cannot tell the colours apart, and for grey print. */
const POINT_SHAPES = ["circle", "rect", "triangle", "diamond"];

const LEGEND = { row: 22, icon: 22, gap: 16 };

const chartable = (report.trends ?? []).map(([text, ...packed]) => ({ text: visible(text), packed }));

/** The words in the chart. A word keeps its place, and so its colour, when another goes. */
const places = new Array(MOST_CHOSEN).fill(null);
const chosen = () => places.flatMap((word, place) => (word ? [{ ...word, place }] : []));

/** What the reader has typed, and the chart could not take. */
let refused = [];

const scales = { even: evenScale(), true: trueScale() };
const chosenScale = () => scales[byId("trend-scale").value] ?? scales.even;
const hasLines = () => byId("trend-shape").value === "line";
const smoothing = () => (hasLines() ? Number(byId("trend-smoothing").value) : 1);
const windowName = (steps) => `moving average of ${steps} ${chosenScale().units}`;

/** In packed counts, a negative number stands for so many zeros. */
function countsOf(word) {
  const counts = word.packed.flatMap((number) => (number < 0 ? new Array(-number).fill(0) : number));
  return groups.map((group, index) => counts[index] ?? 0);
}

/** A word's height in each group. A group without words has no rate, and so leaves a gap. */
function heightsOf(word, isRate) {
  const rate = (count, group) => (group.read > 0 ? perMillion(count, group.read) : null);
  const heights = countsOf(word).map((count, index) => (isRate ? rate(count, groups[index]) : Number(count)));
  return smoothing() > 1 ? smoothed(heights, chosenScale(), smoothing()) : heights;
}

function trendSeries(frame, word, points, heights) {
  const hasPoints = groups.length <= MOST_GROUPS_WITH_POINTS;
  const isDrawn = (at) => (heights[points[at]?.index] ?? null) !== null;
  return {
    name: String(word.place),
    type: byId("trend-shape").value,
    data: points.map(({ x, index }) => [x, heights[index] ?? null]),
    itemStyle: { color: frame.colour(`series-${word.place}`) },
    lineStyle: { width: hasPoints ? 2 : 1.4, type: word.place < POINT_SHAPES.length ? "solid" : [5, 2] },
    symbol: POINT_SHAPES[word.place % POINT_SHAPES.length],
    // A group between two breaks has no line, so it needs its point.
    symbolSize: (value, { dataIndex: at }) => (hasPoints ? 7 : isDrawn(at - 1) || isDrawn(at + 1) ? 0 : 4),
    showAllSymbol: true,
    barMaxWidth: 48,
    barGap: "8%",
    clip: false,
  };
}

/** The legend, and how high it is. */
function trendLegend(frame, shown) {
  const labels = new Map(shown.map((word) => [String(word.place), fitted(word.text, Math.min(240, frame.width - 50))]));
  let [rows, x] = [1, 0];
  for (const label of labels.values()) {
    const width = LEGEND.icon + 5 + measured(label).width + LEGEND.gap;
    [rows, x] = x > 0 && x + width > frame.width ? [rows + 1, width] : [rows, x + width];
  }
  const legend = {
    top: 0,
    padding: 2,
    itemWidth: LEGEND.icon,
    itemHeight: 10,
    itemGap: LEGEND.gap,
    selectedMode: false,
    formatter: (name) => labels.get(name),
    textStyle: { color: frame.colour("ink"), fontSize: 14 },
  };
  return { legend, height: LEGEND.row + (rows - 1) * (14 + LEGEND.gap) };
}

function groupAxisName() {
  const fields = report.groups.columns.filter((column) => !column.hasPattern);
  const name = fields.map((column) => (isNumber(column.by) ? fieldName(column) : capitalized(fieldName(column))));
  return sentences(
    fields.length === report.groups.columns.length && name.join(" · "),
    !hasAllGroups && `(the ${someGroups()})`,
  );
}

/** The axis of numbers or dates. Half a step at each end leaves room for the bars there. */
function trueAxis(frame, plotWidth, { type, points }) {
  const name = groupAxisName();
  const gaps = points.slice(1).map((point, before) => point.x - points[before].x);
  const room = Math.min(...gaps) / 2;
  const labels = points.map(({ index }) => groups[index].tick.label);
  const longest = widest(labels, "13px");
  const dates = { year: "{yyyy}", month: "{yyyy}-{MM}", day: "{yyyy}-{MM}-{dd}" };
  return {
    height: name ? 50 : 26,
    overhang: 0,
    options: axis(frame, {
      type,
      name: fitted(name, plotWidth),
      min: points[0].x - room,
      max: points.at(-1).x + room,
      splitNumber: Math.max(2, Math.floor(plotWidth / (longest + 50))),
      minInterval: type === "time" ? 2 * room : points.every(({ x }) => Number.isInteger(x)) ? 1 : 0,
      axisLine: { onZero: false, lineStyle: { color: frame.colour("rule") } },
      splitLine: { show: false },
      axisLabel: { showMinLabel: false, showMaxLabel: false, formatter: type === "time" ? dates : (x) => String(x) },
    }),
  };
}

/** The groups' names lie flat if all fit or all are short, and else they slant. */
function evenAxis(frame, plotWidth) {
  const ticks = groups.map((group) => group.tick);
  const width = widest(
    ticks.map((tick) => tick.label),
    "13px",
  );
  const slants = width + 10 > Math.max(64, plotWidth / groups.length);
  const most = slants ? Math.min(groups.length > MOST_GROUPS_WITH_POINTS ? 100 : 150, 0.3 * frame.width) : Infinity;
  const height = slants ? 0.71 * Math.min(width, most) + 20 : 22;
  const pitch = slants ? 20 : width + 10;
  const name = groupAxisName();
  const step = roundUp(Math.ceil((pitch * groups.length) / plotWidth));
  const labels = ticks.map((tick, index) =>
    index % step === 0 ? abridged(tick, (text) => fitted(text, most, "13px")) : "",
  );
  return {
    height: height + (name ? 24 : 4),
    // A slanting name reaches to the left of its group.
    overhang: slants ? 0.71 * widest(labels.slice(0, 1), "13px") + 8 : 0,
    options: categoryAxis(frame, labels, {
      name: fitted(name, plotWidth),
      nameGap: height + 6,
      axisTick: { show: true, alignWithLabel: true },
      axisLabel: { rotate: slants ? 45 : 0, interval: step - 1, hideOverlap: false },
    }),
  };
}

function trendChart(frame) {
  const shown = chosen();
  const isRate = byId("trend-measure").value === "rate";
  const { legend, height: legendHeight } = trendLegend(frame, shown);
  const scale = chosenScale();
  const points = hasLines() ? withBreaks(scale) : scale.points;
  const heights = shown.map((word) => heightsOf(word, isRate));
  const series = shown.map((word, at) => trendSeries(frame, word, points, heights[at]));
  const highest = Math.max(1, ...heights.flat());
  const groupAxis = (width) => (scale === scales.even ? evenAxis : trueAxis)(frame, width, scale);
  const measure = isRate ? `Per million ${unit}s` : "Count";
  const nameGap = 16 + widest([tickLabel(Math.min(999_999, roundUp(highest))), "0.25"], "13px");
  const [left, right] = [nameGap + 18, 22];
  const { overhang } = groupAxis(frame.width - left - right);
  const below = groupAxis(frame.width - Math.max(left, overhang) - right);
  const describe = (index) => [
    inMenu(groups[index]),
    ...shown.map((word) => {
      const count = countsOf(word)[index];
      return `${inTooltip(word.text)}: ${grouped(count)} (${scores.format(perMillion(count, groups[index].read))} per million)`;
    }),
  ];
  return {
    legend,
    useUTC: true,
    grid: { left: Math.max(left, overhang), right, top: legendHeight + 14, bottom: below.height },
    tooltip: tooltip(frame, (at) => ("index" in points[at] ? describe(points[at].index) : ["No group lies here."])),
    xAxis: below.options,
    yAxis: axis(frame, {
      name: smoothing() > 1 ? `${measure}, ${windowName(smoothing())}` : measure,
      nameTextStyle: { color: frame.colour("ink"), fontSize: smoothing() > 1 ? 13 : 14 },
      nameGap,
      minInterval: isRate ? 0 : 1,
      axisLine: { show: false },
      axisLabel: { formatter: tickLabel },
    }),
    series,
  };
}

const trendFigure = {
  id: "trend",
  draw: echart(trendChart),
  describe: () =>
    `${chosen()
      .map((word) => word.text)
      .join(", ")} in ${counted(groups.length, "group")}`,
};

function showChosen() {
  const chips = chosen().map(({ text, place }) => {
    const chip = button(element("bdi", shortened(text, 30)), () => {
      places[place] = null;
      showChosen();
      byId("trend-word").focus();
    });
    chip.setAttribute("aria-label", `Remove ${text}`);
    chip.style.setProperty("--series", `var(--series-${place})`);
    return chip;
  });
  byId("chosen").replaceChildren(...chips);
  const menu = byId("trend-smoothing");
  [...menu.options].slice(1).forEach((option) => (option.text = capitalized(windowName(option.value))));
  menu.hidden = !hasLines() || menu.length === 1;
  setText(
    "trend-note",
    sentences(
      `Per million is relative to the ${unit}s read in each group, before any filter.`,
      chosenScale().points.length < groups.length && "The group (none) has no place on this scale, and is not drawn.",
    ),
  );
  showRefused();
  drawOnScreen(trendFigure);
}

/** The word that is spelled most like this. */
function findChartable(typed) {
  const text = visible(typed.trim());
  const equalAs = (form) => chartable.find((word) => form(word.text) === form(text));
  return equalAs(String) ?? equalAs(caseFolded) ?? equalAs(folded);
}

/** Adds a word to the chart if it can, and says whether it is there now. */
function choose(typed) {
  const word = findChartable(typed);
  if (word && !places.includes(word) && places.includes(null)) {
    places[places.indexOf(null)] = word;
  }
  return places.includes(word);
}

/** Says why each refused word is missing, for as long as it is in the field and the reason holds. */
function showRefused() {
  const listed = (entries) => new Intl.ListFormat("en").format(entries.map(({ typed }) => quoted(typed)));
  const unknown = refused.filter(({ word }) => !word);
  const waiting = places.includes(null) ? [] : refused.filter(({ word }) => word && !places.includes(word));
  const [is, does] = unknown.length > 1 ? ["are", "do"] : ["is", "does"];
  let why = `${does} not occur in what was counted.`;
  if (chartable.length < report.distinct) {
    const scope = `${is} not among the ${counted(chartable.length, unit)} that this page can chart.`;
    why = sentences(scope, "For others, use -n or --only.", isFiltered && leftOut());
  } else if (report.isChosenList) {
    why = `${is} not in the list that was counted.`;
  } else if (isFiltered) {
    why = `${does} not occur, or ${is} among what the filters leave out: ${visible(report.filters)}.`;
  }
  setText(
    "trend-status",
    sentences(
      unknown.length > 0 && `${listed(unknown)} ${why}`,
      waiting.length > 0 && `The chart holds ${MOST_CHOSEN}: remove some to add ${listed(waiting)}.`,
    ),
  );
}

function typedEntries() {
  const apart = report.ngram === 1 && !report.isChosenList ? /[\s,，、]+/ : /[,，、]/;
  const entries = byId("trend-word").value.split(apart);
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

function chooseTyped(event) {
  event.preventDefault();
  const field = byId("trend-word");
  const left = (findChartable(field.value) ? [field.value] : typedEntries()).filter((typed) => !choose(typed));
  field.value = left.join(", ");
  refused = left.map((typed) => ({ typed, word: findChartable(typed) }));
  showChosen();
}

function forgetErased() {
  const entries = typedEntries();
  refused = refused.filter(({ typed }) => entries.includes(typed));
  showRefused();
}

function addTrend() {
  byId("trend-card").hidden = false;
  setText("trend-title", `${capitalized(unit)}s across the groups`);
  byId("trend-scale").hidden = !scales.true;
  const windows = SMOOTHING_WINDOWS.filter((steps) => steps < groups.length);
  byId("trend-smoothing").append(...windows.map((steps) => new Option("", steps)));
  byId("trend-word").placeholder = `Add a ${unit}`;
  byId("trend-shape").value = groups.length > MOST_GROUPS_AS_BARS ? "line" : "bar";
  byId("suggestions").append(...chartable.slice(0, MOST_SUGGESTIONS).map((word) => new Option(word.text)));
  chartable.slice(0, report.isChosenList ? MOST_CHOSEN : FIRST_CHOSEN).forEach((word, place) => (places[place] = word));
  byId("trend-form").addEventListener("submit", chooseTyped);
  byId("trend-word").addEventListener("input", forgetErased);
  document.querySelectorAll("#trend-menus select").forEach((menu) => menu.addEventListener("change", showChosen));
  addFigure(trendFigure);
  showChosen();
}
