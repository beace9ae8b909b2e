// The keywords of two groups, back to back. A group is as nameGroups names it, with its `keywords`.
// A keyword has a text, its counts `here` and `elsewhere`, and its logLikelihood.

const SIDES = [
  { id: "left", sign: -1, colour: "accent" },
  { id: "right", sign: 1, colour: "contrast" },
];
const HEADING_FONT = "bold 15px";
const KEYWORD_MARGINS = { top: 30, bottom: 46 };

const barsOf = (group) => group.keywords.slice(0, MOST_BARS);
const keywordRows = (pair) => Math.max(1, ...pair.map((group) => barsOf(group).length));

/** Both sides have one scale, the largest at which all fits. Gives where each side's axis ends. */
function layOutSides(sides, width) {
  const highest = sides.map((side) => Math.max(0.01, ...side.bars.map((bar) => bar.logLikelihood)));
  const step = roundUp((highest[0] + highest[1]) / (width > 600 ? 10 : 4));
  const ends = highest.map((value) => step * Math.ceil(value / step));
  const roomAt = (scale) =>
    sides.map((side, index) =>
      Math.max(
        scale * ends[index] + 20,
        measured(side.heading, HEADING_FONT).width + 10,
        ...side.bars.map((bar) => scale * bar.logLikelihood + bar.labelWidth + 8),
      ),
    );
  const overflows = ([left, right]) => left + right > width;
  let scale = width / (ends[0] + ends[1]);
  for (let tries = 200; tries > 0 && overflows(roomAt(scale)); tries--) {
    scale *= 0.98;
  }
  const [left, right] = roomAt(scale);
  const zero = (width + left - right) / 2;
  return { step, ends, zero, left: zero - scale * ends[0], right: width - zero - scale * ends[1] };
}

function keywordChart(frame, pair, axisName) {
  const labelled = (word) => {
    const label = fitted(word.text, 0.35 * frame.width);
    return { ...word, label, labelWidth: measured(label).width };
  };
  const sides = SIDES.map((side, index) => ({
    ...side,
    heading: abridged(pair[index], (text) => fitted(text, frame.width / 2 - 12, HEADING_FONT)),
    bars: barsOf(pair[index]).map(labelled),
  }));
  const { step, ends, zero, left, right } = layOutSides(sides, frame.width);
  const describe = (word) =>
    say(
      "{0}: {1} against {2}, log-likelihood {3}",
      inTooltip(word.text),
      word.here,
      word.elsewhere,
      scores.format(word.logLikelihood),
    );
  return {
    words: new Map(sides.flatMap((side) => side.bars.map((bar) => [bar.label, bar]))),
    title: sides.map((side) => ({
      text: side.heading,
      left: zero + 8 * side.sign,
      textAlign: side.sign < 0 ? "right" : "left",
      top: 4,
      padding: 0,
      textStyle: { color: frame.colour(side.colour), fontSize: 15 },
    })),
    grid: { left, right, top: KEYWORD_MARGINS.top, height: BAR_PITCH * keywordRows(pair) },
    tooltip: tooltip(frame, (index) => sides.flatMap((side) => side.bars.slice(index, index + 1)).map(describe)),
    xAxis: axis(frame, {
      name: axisName,
      nameTextStyle: { color: frame.colour("ink"), fontSize: frame.width > 400 ? 14 : 11 },
      min: -ends[0],
      max: ends[1],
      interval: step,
      axisLine: { show: true, lineStyle: { color: frame.colour("rule") } },
      axisTick: { show: true },
      splitLine: { show: false },
      axisLabel: { formatter: (value) => tickLabel(Math.abs(value)) },
    }),
    yAxis: categoryAxis(frame, new Array(keywordRows(pair)).fill(""), { inverse: true, z: 3 }),
    series: sides.map((side) => ({
      type: "bar",
      data: side.bars.map((bar) => side.sign * bar.logLikelihood),
      barWidth: 15,
      barGap: "-100%",
      itemStyle: { color: frame.colour(side.colour) },
      label: {
        show: true,
        position: side.id,
        color: frame.colour("ink"),
        fontSize: 14,
        formatter: ({ dataIndex }) => side.bars[dataIndex].label,
      },
    })),
  };
}

/** The functions give the two groups and the name of the axis, as they are when the figure is drawn. */
function keywordFigureOf(pair, axisName) {
  const listed = (group) => barsOf(group).map((word) => word.text);
  return {
    id: "keywords",
    draw: echart((frame) => keywordChart(frame, pair(), axisName())),
    height: () => KEYWORD_MARGINS.top + BAR_PITCH * keywordRows(pair()) + KEYWORD_MARGINS.bottom,
    describe: () =>
      pair()
        .map((group) => `${group.label}: ${listed(group).join(", ")}`)
        .join("; "),
  };
}
