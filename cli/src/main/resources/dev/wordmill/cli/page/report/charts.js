// The charts of the vocabulary.

const PLOT_MARGINS = { left: 62, right: 18, top: 14, bottom: 44 };
const LONGEST_LENGTH_SHOWN = 80;

function barChart(frame) {
  const top = mostFrequent(MOST_BARS);
  const labels = top.map((word) => fitted(word.text, 0.45 * frame.width));
  return {
    grid: {
      left: 10 + widest(labels),
      right: 8 + widest([grouped(top[0].count)]),
      top: 0,
      height: BAR_PITCH * top.length,
    },
    tooltip: tooltip(frame, (i) => [`${inTooltip(top[i].text)}: ${grouped(top[i].count)}`]),
    xAxis: { show: false, max: "dataMax" },
    yAxis: categoryAxis(frame, labels, {
      inverse: true,
      axisLabel: { color: frame.colour("ink"), fontSize: 14, margin: 7, interval: 0, hideOverlap: false },
    }),
    series: {
      type: "bar",
      data: top.map((word) => Number(word.count)),
      barWidth: 15,
      barMinHeight: 1,
      itemStyle: { color: frame.colour("accent"), borderRadius: [0, 3, 3, 0] },
      label: {
        show: true,
        position: "right",
        color: frame.colour("muted"),
        fontSize: 13,
        formatter: ({ dataIndex }) => grouped(top[dataIndex].count),
      },
    },
  };
}

/** The ends of the line count = k / rank that is closest to the curve on log axes, if any. */
function zipfLine(points) {
  const [highest, lastRank] = [points[0][1], points[points.length - 1][0]];
  const heights = points.map(([rank, count]) => Math.log(rank * count));
  let area = 0;
  for (let i = 1; i < points.length; i++) {
    area += (Math.log(points[i][0] / points[i - 1][0]) * (heights[i] + heights[i - 1])) / 2;
  }
  const k = Math.exp(area / Math.log(lastRank));
  const ranks = [Math.max(1, k / highest), Math.min(lastRank, k)];
  // Rounding must not push an end off the axes, or ECharts drops the line.
  const end = (rank) => ({ coord: [rank, Math.min(highest, Math.max(1, k / rank))] });
  return ranks[1] > 2 * ranks[0] ? [ranks.map(end)] : [];
}

/** Log axes have no place for a saved count of 0. */
const curve = () => report.curve.filter(([, count]) => count > 0);
const curvePoints = () => curve().map((point) => point.map(Number));

function curveChart(frame) {
  const points = curvePoints();
  const highest = points[0][1];
  const lastRank = points[points.length - 1][0];
  const zipf = zipfLine(points);
  const dashes = { color: frame.colour("contrast"), width: 1.2, type: [4, 3] };
  const logAxis = (name, largest, more) =>
    axis(frame, {
      type: "log",
      name,
      min: 1,
      max: 10 ** Math.max(1, Math.ceil(Math.log10(largest))),
      axisLabel: { formatter: (value) => compactNumbers.format(value) },
      ...more,
    });
  const describe = ([rank, count]) => {
    const word = words[rank - 1];
    const name = word ? ` (${inTooltip(word.text)})` : "";
    return `Rank ${grouped(rank)}${name}: ${grouped(count)}`;
  };
  return {
    grid: PLOT_MARGINS,
    legend: {
      show: zipf.length > 0,
      top: PLOT_MARGINS.top + 4,
      right: PLOT_MARGINS.right + 4,
      selectedMode: false,
      backgroundColor: frame.colour("card"),
      itemStyle: { opacity: 0 },
      lineStyle: dashes,
      textStyle: { color: frame.colour("ink"), fontSize: 13 },
    },
    tooltip: tooltip(frame, (i) => [describe(curve()[i])]),
    xAxis: logAxis("Rank", lastRank),
    yAxis: logAxis("Count", highest, { nameGap: 42 }),
    series: [
      {
        type: "line",
        data: points,
        symbol: "circle",
        symbolSize: points.length > 1 ? 5 : 10,
        showSymbol: points.length < 60,
        itemStyle: { color: frame.colour("accent") },
        lineStyle: { width: 2.5 },
      },
      {
        type: "line",
        name: "Zipf slope, −1",
        markLine: { silent: true, symbol: "none", precision: 6, lineStyle: dashes, data: zipf },
      },
    ],
  };
}

/** One bar for each length, but the longest 0.2% share the last, so that they hide nothing. */
function lengthBars() {
  let left = Number(report.occurrences);
  const bars = [];
  for (const [length, count] of report.lengths.histogram) {
    const isTail = left < 0.002 * Number(report.occurrences) || length > LONGEST_LENGTH_SHOWN;
    if (!isTail) {
      while (bars.length < length) {
        bars.push({ name: String(bars.length + 1), count: 0n });
      }
    } else if (!bars[bars.length - 1]?.isTail) {
      bars.push({ name: `${bars.length > 0 ? bars.length + 1 : length}+`, count: 0n, isTail });
    }
    bars[bars.length - 1].count += BigInt(count);
    left -= Number(count);
  }
  return bars;
}

function lengthChart(frame) {
  const bars = lengthBars();
  return {
    grid: PLOT_MARGINS,
    tooltip: tooltip(frame, (i) => [`Length ${bars[i].name}: ${counted(bars[i].count, unit)}`]),
    xAxis: axis(frame, {
      type: "category",
      name: report.ngram === 1 ? "Characters" : "Characters, with spaces",
      data: bars.map((bar) => bar.name),
      axisLabel: { showMaxLabel: true },
    }),
    yAxis: axis(frame, {
      name: `Share of ${unit}s`,
      nameGap: 42,
      axisLabel: { formatter: (share) => percentages.format(share) },
    }),
    series: {
      type: "bar",
      barCategoryGap: "18%",
      barMaxWidth: 56,
      data: bars.map((bar) => ({
        value: Number(bar.count) / Number(report.occurrences),
        itemStyle: {
          color: frame.colour(bar.isTail ? "accent-soft" : "accent"),
          borderRadius: [3, 3, 0, 0],
        },
      })),
    },
  };
}

function addBars() {
  const top = mostFrequent(MOST_BARS);
  const sum = top.reduce((total, word) => total + word.count, 0n);
  const share = `${percent(sum, report.total)} of all ${unit}s read`;
  setText("frequent-note", top.length > 1 ? `These ${top.length} make up ${share}.` : `It makes up ${share}.`);
  addFigure({
    id: "frequent",
    draw: echart(barChart),
    height: () => BAR_PITCH * top.length,
    describe: () => top.map((word) => `${word.text}: ${grouped(word.count)}`).join("; "),
  });
}

function addCurve() {
  const scope = isFiltered ? `The ${counted(report.distinct, unit)} that the filters left` : `All ${unit}s`;
  setText("ranks-note", `${scope}, on log axes.`);
  const ends = [curve()[0], curve().at(-1)];
  addFigure({
    id: "ranks",
    draw: echart(curveChart),
    describe: () => ends.map(([rank, count]) => `rank ${grouped(rank)}: count ${grouped(count)}`).join("; "),
  });
}

function addLengths() {
  setText("lengths-title", `${capitalized(unit)} lengths`);
  setText("lengths-scope", isFiltered ? "all that the filters left" : "all occurrences");
  const decimals = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
  for (const figure of ["mean", "median", "deviation"]) {
    setText(figure, decimals.format(report.lengths[figure]));
  }
  addFigure({
    id: "lengths",
    draw: echart(lengthChart),
    describe: () =>
      lengthBars()
        .map((bar) => `length ${bar.name}: ${grouped(bar.count)}`)
        .join("; "),
  });
}

function addCloud() {
  setText("cloud-title", `${capitalized(rowNoun)} cloud`);
  setText("cloud-note", `The top ${plural(rowNoun)}, as many as fit. Larger is more frequent.`);
  addFigure({
    id: "cloud",
    draw: (frame) => drawCloud(frame, mostFrequent(MOST_CLOUD_WORDS)),
    describe: () => `A cloud of the top ${plural(rowNoun)}`,
  });
}
