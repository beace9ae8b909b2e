// The chart of some words across groups. A trend is an object with:
//   groups             as nameGroups names them, each with the number of words `read` in it
//   words              each with its text, its counts in the groups, and a place that decides its colour
//   scale, smoothing   see scale.js; a smoothing of 1 step is none
//   shape              "line" or "bar"
//   isRate             whether heights are per million, or counts
//   measure, axisName  the names of the two axes

/** As many as there are colours that can be told apart. */
const MOST_SERIES = 8;
const MOST_GROUPS_AS_BARS = 8;
const MOST_GROUPS_WITH_POINTS = 40;

/** For readers who cannot tell the colours apart, and for grey print. */
const POINT_SHAPES = ["circle", "rect", "triangle", "diamond"];

const LEGEND = { row: 22, icon: 22, gap: 16 };

/** A word's height in each group. A group without words has no rate, and so leaves a gap. */
function heightsOf(word, { groups, isRate, scale, smoothing }) {
  const rate = (count, group) => (group.read > 0 ? perMillion(count, group.read) : null);
  const heights = word.counts.map((count, index) => (isRate ? rate(count, groups[index]) : Number(count)));
  return smoothing > 1 ? smoothed(heights, scale, smoothing) : heights;
}

function trendSeries(frame, { groups, shape }, word, points, heights) {
  const hasPoints = groups.length <= MOST_GROUPS_WITH_POINTS;
  const isDrawn = (at) => (heights[points[at]?.index] ?? null) !== null;
  return {
    name: String(word.place),
    type: shape,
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

/** The legend, the word of each of its labels, and how high it is. */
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
  const words = new Map(shown.map((word) => [labels.get(String(word.place)), word]));
  return { legend, words, height: LEGEND.row + (rows - 1) * (14 + LEGEND.gap) };
}

/** The axis of numbers or dates. Half a step at each end leaves room for the bars there. */
function trueAxis(frame, plotWidth, { groups, scale, axisName: name }) {
  const { type, points } = scale;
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
function evenAxis(frame, plotWidth, { groups, axisName: name }) {
  const ticks = groups.map((group) => group.tick);
  const width = widest(
    ticks.map((tick) => tick.label),
    "13px",
  );
  const slants = width + 10 > Math.max(64, plotWidth / groups.length);
  const most = slants ? Math.min(groups.length > MOST_GROUPS_WITH_POINTS ? 100 : 150, 0.3 * frame.width) : Infinity;
  const height = slants ? 0.71 * Math.min(width, most) + 20 : 22;
  const pitch = slants ? 20 : width + 10;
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

function trendChart(frame, trend) {
  const { groups, words: shown, scale, smoothing, isRate, measure } = trend;
  const { legend, words, height: legendHeight } = trendLegend(frame, shown);
  const points = trend.shape === "line" ? withBreaks(scale) : scale.points;
  const heights = shown.map((word) => heightsOf(word, trend));
  const series = shown.map((word, at) => trendSeries(frame, trend, word, points, heights[at]));
  const highest = Math.max(1, ...heights.flat());
  const groupAxis = (width) => (scale.type === "category" ? evenAxis : trueAxis)(frame, width, trend);
  const nameGap = 16 + widest([tickLabel(Math.min(999_999, roundUp(highest))), "0.25"], "13px");
  const [left, right] = [nameGap + 18, 22];
  const { overhang } = groupAxis(frame.width - left - right);
  const below = groupAxis(frame.width - Math.max(left, overhang) - right);
  const describe = (index) => [
    inMenu(groups[index]),
    ...shown.map((word) => {
      const rate = scores.format(perMillion(word.counts[index], groups[index].read));
      return say("{0}: {1} ({2} per million)", inTooltip(word.text), word.counts[index], rate);
    }),
  ];
  return {
    legend,
    words,
    useUTC: true,
    grid: { left: Math.max(left, overhang), right, top: legendHeight + 14, bottom: below.height },
    tooltip: tooltip(frame, (at) =>
      "index" in points[at] ? describe(points[at].index) : [say("No group lies here.")],
    ),
    xAxis: below.options,
    yAxis: axis(frame, {
      name: smoothing > 1 ? say("{0}, {1}", measure, windowName(smoothing, scale)) : measure,
      nameTextStyle: { color: frame.colour("ink"), fontSize: smoothing > 1 ? 13 : 14 },
      nameGap,
      minInterval: isRate ? 0 : 1,
      axisLine: { show: false },
      axisLabel: { formatter: tickLabel },
    }),
    series,
  };
}
