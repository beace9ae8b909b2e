// Where in their documents the matches stand: a strip for each document, with a tick for each match.

const STRIP = { pitch: 25, height: 17, axis: 22, gap: 10 };

/** The documents of these matches, in the order of the input. */
function stripsOf(anchors) {
  const documents = new Map();
  for (const anchor of anchors) {
    const strip = documents.get(anchor.document) ?? { name: anchor.label, anchors: [] };
    documents.set(anchor.document, strip);
    strip.anchors.push(anchor);
  }
  const strips = [...documents.values()];
  const names = nameGroups(
    strips.map(({ name }) => [name]),
    [{ isPath: true }],
  );
  return strips.map((strip, index) => ({ ...strip, ...names[index] }));
}

function drawStrips({ box, width, height, colour, lead }, strips) {
  const labels = strips.map((strip) => fitted(strip.label, 0.36 * width, "13px"));
  const left = widest(labels, "13px") + STRIP.gap;
  const length =
    width -
    left -
    STRIP.gap -
    widest(
      strips.map((strip) => strip.count),
      "13px",
    );
  const xOf = (anchor) => left + 1 + anchor.position * (length - 2);
  const text = (x, y, side, fill, content) =>
    svgElement("text", { x, y, "text-anchor": side, fill: colour(fill) }, content);

  function openNearest({ anchors }, event) {
    const distance = (anchor) => Math.abs(xOf(anchor) - (event.clientX - box.getBoundingClientRect().left));
    openPassage(anchors.reduce((best, anchor) => (distance(anchor) < distance(best) ? anchor : best)).place);
  }

  const rows = strips.map((strip, index) => {
    const ticks = strip.anchors.map((anchor) => `M${xOf(anchor).toFixed(1)} 0v${STRIP.height}`);
    const row = svgElement(
      "g",
      { transform: `translate(0 ${index * STRIP.pitch})` },
      svgElement("title", {}, strip.name),
      text(0, 13, "start", "ink", labels[index]),
      svgElement("rect", { x: left, width: length, height: STRIP.height, rx: 2, fill: colour("shade") }),
      svgElement("path", { d: ticks.join(""), stroke: colour("accent"), "stroke-width": 1.4 }),
      text(width, 13, "end", "muted", strip.count),
    );
    if (lead) {
      row.classList.add("strip");
      row.addEventListener("click", (event) => openNearest(strip, event));
    }
    return row;
  });
  const ends = [
    text(left, height - 8, "start", "muted", say("Start")),
    text(left + length, height - 8, "end", "muted", say("End")),
  ];
  const style = { "font-family": FIGURE_FONT, "font-size": 13 };
  box.replaceChildren(svgElement("svg", { width, height }, svgElement("g", style, ...rows, ...ends)));
}

/** Its question goes through all matches, so it also tells onCounted how many there are, and in how many documents. */
function addStrips(query, onCounted) {
  const card = new Card("strips", say("Where it stands"));
  const order = createMenu("strips.order", say("Order"), () => [
    ["", say("Most matches first")],
    ["text", say("As in the text")],
  ]);
  const pager = createPager("strips", 14);
  card.controls.append(order.node);
  let shown = [];
  card.addFigure({
    id: "strips",
    draw: (frame) => drawStrips(frame, shown),
    height: () => shown.length * STRIP.pitch + STRIP.axis,
    describe: () => shown.map((strip) => sentences(strip.label, strip.count)).join("; "),
  });
  card.content.append(pager.node);

  return (turn) => {
    const parameters = { q: query, where: filter(), context: 0, sample: MOST_ROWS };
    const { offset, limit } = pager.range();
    card.waitFor(turn);
    card.load([parameters, order.value(), offset, limit], async (ask) => {
      const result = await ask("kwic", { ...parameters, all: "", limit: MOST_ROWS });
      const { matches, documents } = result.totals;
      const strips = stripsOf(result.anchors);
      const isSample = matches > MOST_ROWS;
      onCounted({ matches, documents, withMatches: isSample ? null : strips.length });
      card.note.textContent = sentences(
        say("Each strip is a document, and each tick a match. Click one to read it."),
        isSample && say("Only {0} matches are shown, drawn at random.", MOST_ROWS),
      );
      if (!order.value()) {
        strips.sort((one, other) => other.anchors.length - one.anchors.length);
      }
      // In a saved picture, the counts of a sample would pass for the real ones.
      const withCount = (strip) => ({ ...strip, count: isSample ? "" : grouped(strip.anchors.length) });
      shown = strips.slice(offset, offset + limit).map(withCount);
      card.showCommand(result, "kwic", parameters);
      pager.show(strips.length);
    });
  };
}
