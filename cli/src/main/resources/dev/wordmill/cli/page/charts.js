// The three charts that ECharts draws. Each function returns the options of one.

const MOST_BARS = 20;
const BAR_PITCH = 22;
const PLOT_MARGINS = { left: 58, right: 18, top: 14, bottom: 44 };
const LONGEST_LENGTH_SHOWN = 80;

function axis(options) {
  return {
    nameLocation: "middle",
    nameGap: 28,
    nameTextStyle: { color: themeColour("muted"), fontSize: 13 },
    axisLine: { lineStyle: { color: themeColour("line") } },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: themeColour("line") } },
    ...options,
    axisLabel: { color: themeColour("muted"), hideOverlap: true, ...options.axisLabel },
  };
}

function tooltip(describe) {
  return {
    trigger: "axis",
    confine: true,
    axisPointer: { lineStyle: { color: themeColour("accent-soft") } },
    backgroundColor: themeColour("card"),
    borderColor: themeColour("line"),
    textStyle: { color: themeColour("ink") },
    // A string would be taken for HTML.
    formatter: ([point]) => element("span", describe(point.dataIndex)),
  };
}

function barChart(container) {
  const top = words.slice(0, MOST_BARS);
  // ECharts keys objects by label, where the word __proto__ would do harm: hence the space.
  const labels = top.map((word) => `${fitted(word.text, 0.45 * container.clientWidth)} `);
  return {
    grid: {
      left: 10 + Math.max(...labels.map(labelWidth)),
      right: 8 + labelWidth(grouped(top[0].count)),
      top: 0,
      height: BAR_PITCH * top.length,
    },
    tooltip: tooltip((i) => `${shortened(top[i].text, 30)}: ${grouped(top[i].count)}`),
    xAxis: { show: false, max: "dataMax" },
    yAxis: axis({
      type: "category",
      inverse: true,
      data: labels.map((label, index) => index),
      axisLabel: {
        color: themeColour("ink"),
        fontSize: 14,
        margin: 5,
        interval: 0,
        hideOverlap: false,
        formatter: (index) => labels[index],
      },
    }),
    series: {
      type: "bar",
      data: top.map((word) => Number(word.count)),
      barWidth: 15,
      barMinHeight: 1,
      itemStyle: { color: themeColour("accent"), borderRadius: [0, 3, 3, 0] },
      label: {
        show: true,
        position: "right",
        color: themeColour("muted"),
        formatter: ({ dataIndex }) => grouped(top[dataIndex].count),
      },
    },
  };
}

function labelWidth(text) {
  return measured(text, "14px").width;
}

/** The text, or its start, so that it takes at most so many pixels as a label. */
function fitted(text, pixels) {
  let most = 60;
  while (most > 2 && labelWidth(shortened(text, most)) > pixels) {
    most--;
  }
  return shortened(text, most);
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

const curvePoints = () => report.curve.map((point) => point.map(Number));

function curveChart() {
  const points = curvePoints();
  const highest = points[0][1];
  const lastRank = points[points.length - 1][0];
  const logAxis = (name, largest, more) =>
    axis({
      type: "log",
      name,
      min: 1,
      max: 10 ** Math.max(1, Math.ceil(Math.log10(largest))),
      axisLabel: { formatter: (value) => compactNumbers.format(value) },
      ...more,
    });
  const describe = ([rank, count]) => {
    const word = words[rank - 1];
    const name = word ? ` (${shortened(word.text, 30)})` : "";
    return `Rank ${grouped(rank)}${name}: ${grouped(count)}`;
  };
  return {
    grid: PLOT_MARGINS,
    tooltip: tooltip((i) => describe(report.curve[i])),
    xAxis: logAxis("Rank", lastRank),
    yAxis: logAxis("Count", highest, { nameGap: 42 }),
    series: [
      {
        type: "line",
        data: points,
        symbol: "circle",
        symbolSize: points.length > 1 ? 5 : 10,
        showSymbol: points.length < 60,
        itemStyle: { color: themeColour("accent") },
        lineStyle: { width: 2.5 },
        markLine: {
          silent: true,
          symbol: "none",
          precision: 6,
          lineStyle: { color: themeColour("contrast"), width: 1.2 },
          data: zipfLine(points),
        },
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

function lengthChart() {
  const bars = lengthBars();
  return {
    grid: PLOT_MARGINS,
    tooltip: tooltip((i) => `Length ${bars[i].name}: ${counted(bars[i].count, unit)}`),
    xAxis: axis({
      type: "category",
      name: "Characters",
      data: bars.map((bar) => bar.name),
      axisLabel: { showMaxLabel: true },
    }),
    yAxis: axis({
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
          color: themeColour(bar.isTail ? "accent-soft" : "accent"),
          borderRadius: [3, 3, 0, 0],
        },
      })),
    },
  };
}

/** Says in words what each chart shows, for everyone and for screen readers. */
function describeCharts() {
  const top = words.slice(0, MOST_BARS);
  const sum = top.reduce((total, word) => total + word.count, 0n);
  const share = `${percent(sum, report.total)} of all ${unit}s read`;
  setText("bars-note", top.length > 1 ? `These ${top.length} make up ${share}.` : `It makes up ${share}.`);
  const zipf = zipfLine(curvePoints()).length > 0 ? " Dashed: the slope of Zipf’s law." : "";
  setText("curve-note", `The whole vocabulary, on log axes.${zipf}`);
  const decimals = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });
  for (const figure of ["mean", "median", "deviation"]) {
    setText(figure, decimals.format(report.lengths[figure]));
  }
  const label = (id, parts) => byId(id).setAttribute("aria-label", parts.join("; "));
  label("bars", top.map((word) => `${word.text}: ${grouped(word.count)}`));
  label("lengths", lengthBars().map((bar) => `length ${bar.name}: ${grouped(bar.count)}`));
  const ends = [report.curve[0], report.curve[report.curve.length - 1]];
  label("curve", ends.map(([rank, count]) => `rank ${grouped(rank)}: count ${grouped(count)}`));
  byId("bars").style.height = `${BAR_PITCH * top.length}px`;
}

function drawCharts() {
  for (const [id, options] of Object.entries({ bars: barChart, curve: curveChart, lengths: lengthChart })) {
    // Twice the pixels at least, so that a chart stays sharp on a slide.
    const chart =
      echarts.getInstanceByDom(byId(id)) ??
      echarts.init(byId(id), null, { devicePixelRatio: Math.max(2, devicePixelRatio) });
    chart.resize();
    chart.setOption({ animation: false, textStyle: { fontFamily: pageFont() }, ...options(byId(id)) }, true);
  }
}
