// What the figures that ECharts draws have in common.

const MOST_BARS = 20;
const BAR_PITCH = 21;

/**
 * A figure's draw function, from one that gives the options of its chart in a frame. Among them may
 * be `words`, a map from the labels that are words to those words.
 */
function echart(optionsIn) {
  return (frame) => {
    const { box, width, height } = frame;
    const chart = echarts.getInstanceByDom(box) ?? echarts.init(box, null, { renderer: "svg", width, height });
    chart.resize({ width, height });
    const { words, ...options } = optionsIn(frame);
    chart.setOption({ animation: false, textStyle: { fontFamily: FIGURE_FONT }, ...options }, true);
    if (frame.lead && words) {
      coverWithLinks(frame, words);
    }
  };
}

/** ECharts draws no links, and owns its elements. So a clear link is laid over each word. */
function coverWithLinks({ box, lead }, words) {
  box.querySelectorAll(":scope > a").forEach((link) => link.remove());
  const origin = box.getBoundingClientRect();
  // Ticks and headings, which may read like a word, have other sizes.
  const labels = [...box.querySelectorAll("text")].filter((text) => text.style.fontSize === "14px");
  const links = labels
    .filter((text) => words.has(text.textContent))
    .map((text) => {
      const { left, top, width, height } = text.getBoundingClientRect();
      const word = words.get(text.textContent);
      const link = elementWith("a", { className: "cover", tabIndex: -1, title: word.text });
      Object.entries({ left: left - origin.left, top: top - origin.top, width, height }).forEach(([side, pixels]) =>
        link.style.setProperty(side, `${pixels}px`),
      );
      return lead(link, word);
    });
  box.append(...links);
}

/** The next of 1, 2, 5, 10, 20 and so on, or of their tenths. */
function roundUp(value) {
  const power = 10 ** Math.floor(Math.log10(value));
  return power * ([1, 2, 5].find((factor) => factor * power >= value) ?? 10);
}

const tickLabel = (value) => (value < 1e6 ? wholeNumbers : compactNumbers).format(value);

function axis({ colour }, options) {
  return {
    nameLocation: "middle",
    nameGap: 28,
    nameTextStyle: { color: colour("ink"), fontSize: 14 },
    axisLine: { lineStyle: { color: colour("rule") } },
    axisTick: { show: false },
    splitLine: { lineStyle: { color: colour("line") } },
    ...options,
    axisLabel: { color: colour("muted"), fontSize: 13, hideOverlap: true, ...options.axisLabel },
  };
}

/** Its categories are numbers, since labels that were shortened may be equal. */
function categoryAxis(frame, labels, options) {
  return axis(frame, {
    type: "category",
    data: labels.map((label, index) => index),
    ...options,
    axisLabel: { formatter: (index) => labels[index], ...options.axisLabel },
  });
}

/** describe(index) gives the lines for one place on the axis. */
function tooltip({ colour }, describe) {
  return {
    trigger: "axis",
    confine: true,
    axisPointer: { lineStyle: { color: colour("accent-soft") } },
    backgroundColor: colour("card"),
    borderColor: colour("line"),
    textStyle: { color: colour("ink") },
    // A string would be taken for HTML.
    formatter: ([point]) => element("span", describe(point.dataIndex).join("\n")),
  };
}

const inTooltip = (text) => directed(shortened(text, 30));
