// The keywords of two groups, back to back in a chart and side by side in tables.

const SIDES = [
  { id: "left", sign: -1, colour: "accent" },
  { id: "right", sign: 1, colour: "contrast" },
];
const HEADING_FONT = "bold 15px";
const KEYWORD_MARGINS = { top: 30, bottom: 46 };

const groupOn = (side) => groups[byId(`${side.id}-group`).value];
const barsOn = (side) => groupOn(side).keywords.slice(0, MOST_BARS);
const keywordRows = () => Math.max(1, ...SIDES.map((side) => barsOn(side).length));
const strongEnough = () => (report.keywords.least > 0 ? `, and a log-likelihood of at least ${report.keywords.least}` : "");
const areTwo = () => hasAllGroups && groups.length === 2;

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

function keywordChart(frame) {
  const labelled = (word) => {
    const label = fitted(word.text, 0.35 * frame.width);
    return { ...word, label, labelWidth: measured(label).width };
  };
  const sides = SIDES.map((side) => ({
    ...side,
    heading: abridged(groupOn(side), (text) => fitted(text, frame.width / 2 - 12, HEADING_FONT)),
    bars: barsOn(side).map(labelled),
  }));
  const { step, ends, zero, left, right } = layOutSides(sides, frame.width);
  const describe = (word) =>
    `${inTooltip(word.text)}: ${grouped(word.here)} against ${grouped(word.elsewhere)}, log-likelihood ${scores.format(word.logLikelihood)}`;
  return {
    title: sides.map((side) => ({
      text: side.heading,
      left: zero + 8 * side.sign,
      textAlign: side.sign < 0 ? "right" : "left",
      top: 4,
      padding: 0,
      textStyle: { color: frame.colour(side.colour), fontSize: 15 },
    })),
    grid: { left, right, top: KEYWORD_MARGINS.top, height: BAR_PITCH * keywordRows() },
    tooltip: tooltip(frame, (index) => sides.flatMap((side) => side.bars.slice(index, index + 1)).map(describe)),
    xAxis: axis(frame, {
      name: areTwo() ? "Log-likelihood" : "Log-likelihood, each against all other groups",
      nameTextStyle: { color: frame.colour("ink"), fontSize: frame.width > 400 ? 14 : 11 },
      min: -ends[0],
      max: ends[1],
      interval: step,
      axisLine: { show: true, lineStyle: { color: frame.colour("rule") } },
      axisTick: { show: true },
      splitLine: { show: false },
      axisLabel: { formatter: (value) => tickLabel(Math.abs(value)) },
    }),
    yAxis: categoryAxis(frame, new Array(keywordRows()).fill(""), { inverse: true, z: 3 }),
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

const keywordFigure = {
  id: "keywords",
  draw: echart(keywordChart),
  height: () => KEYWORD_MARGINS.top + BAR_PITCH * keywordRows() + KEYWORD_MARGINS.bottom,
  describe: () =>
    SIDES.map(
      (side) =>
        `${groupOn(side).label}: ${barsOn(side)
          .map((word) => word.text)
          .join(", ")}`,
    ).join("; "),
};

/** Returns a function that shows the group that is now on this side. */
function addKeywordTable(side) {
  const isCut = () => groupOn(side).keywords.length >= report.keywords.limit;
  const setRows = addTable(side.id, {
    noun: "keyword",
    columns: [
      textColumn(capitalized(unit), (word) => word.text),
      numberColumn("Here", (word) => word.here),
      numberColumn(areTwo() ? "Other side" : "Other groups", (word) => word.elsewhere),
      numberColumn("Log-likelihood", (word) => word.logLikelihood, scores.format),
      numberColumn("Log ratio", (word) => word.logRatio, scores.format),
      ...(report.keywords.haveDocuments ? ["Documents here", "Documents there"] : []).map((name, at) =>
        numberColumn(name, (word) => word.documents[at]),
      ),
    ],
    searched: (word) => word.text,
    share: (word) => word.logLikelihood / groupOn(side).keywords[0].logLikelihood,
    missing: (found) =>
      sentences(
        isCut()
          ? `The table has only the first ${counted(report.keywords.limit, "keyword")}.`
          : found === 0 && `A keyword has a larger share here than elsewhere${strongEnough()}.`,
        found === 0 && leftOut(),
      ),
    printedRows: 50,
  });
  return () => {
    const { label, read, keywords } = groupOn(side);
    const others = BigInt(report.total) - BigInt(read);
    byId(`${side.id}-title`).replaceChildren(element("bdi", label));
    const extent = isCut() ? `Its first ${counted(keywords.length, "keyword")}. ` : "";
    setText(
      `${side.id}-note`,
      `${extent}It has ${counted(read, unit)}, against ${grouped(others)}, before any filter.`,
    );
    setRows(keywords);
  };
}

function addKeywords() {
  byId("comparison").hidden = false;
  byId("keyword-groups").hidden = areTwo();
  const reference = areTwo() ? "the other" : "all other groups together";
  const larger = `a larger share of one side than of ${reference}${strongEnough()}`;
  const hasAny = groups.some((group) => group.keywords.length > 0);
  setText(
    "keywords-note",
    hasAny
      ? `The ${unit}s with ${larger}. A longer bar is stronger evidence.`
      : sentences(`No ${unit} has ${larger}.`, strongEnough() && "--min-keyness 0 lists weaker differences.", leftOut()),
  );
  if (!hasAny) {
    ["keyword-groups", "keywords", "left", "right"].forEach((id) => (byId(id).hidden = true));
    return;
  }
  const withKeywords = groups.flatMap((group, index) => (areTwo() || group.keywords.length > 0 ? [index] : []));
  for (const side of SIDES) {
    const menu = byId(`${side.id}-group`);
    menu.append(...groups.map((group, index) => new Option(inMenu(group), index)));
    menu.value = withKeywords.at(side.sign < 0 ? 0 : -1) ?? 0;
    const showTable = addKeywordTable(side);
    menu.addEventListener("change", () => {
      showTable();
      drawOnScreen(keywordFigure);
    });
    showTable();
  }
  addFigure(keywordFigure);
}
