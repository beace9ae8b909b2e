// Which words occur together: a picture of the strongest links, and the table of all pairs.

/** In longer documents nearly all frequent words meet, and in fewer the counts say little. */
const LONGEST_USEFUL_DOCUMENT = 100;
const FEWEST_USEFUL_DOCUMENTS = 100;

/** The area that a word needs for its links to be seen. */
const PIXELS_PER_WORD = 2900;

/** The words of these pairs, the most frequent first and no more than `most`, with the links between them. */
function networkOf(pairs, most) {
  const counts = new Map(
    pairs.flatMap((pair) => [
      [pair.first, pair.with_first],
      [pair.second, pair.with_second],
    ]),
  );
  const frequent = new Set([...counts.keys()].sort((one, other) => counts.get(other) - counts.get(one)).slice(0, most));
  const kept = pairs.filter((pair) => frequent.has(pair.first) && frequent.has(pair.second));
  const words = [...frequent].filter((word) => kept.some((pair) => pair.first === word || pair.second === word));
  const links = kept.map((pair) => ({
    ends: [words.indexOf(pair.first), words.indexOf(pair.second)],
    strength: pair.jaccard,
  }));
  return {
    words: words.map((word) => ({ ...figureWord(word), count: counts.get(word) })),
    links: backbone(words.length, links),
  };
}

/** Each word as a box, with its place in the frame. */
function placeNetwork({ words, links }, width, height) {
  const clusters = clustersOf(words.length, links);
  const points = fittedToFrame(pointsAt(distancesOf(words.length, links, clusters)), width, height);
  const growth = width * height > 2 * PIXELS_PER_WORD * words.length ? 9 : 4;
  const boxes = words.map((word, index) => {
    const font = 11 + growth * Math.sqrt(word.count / words[0].count);
    const label = fitted(word.text, width / 3, `${font}px`);
    const size = { halfWidth: measured(label, `${font}px`).width / 2 + 10, halfHeight: font / 2 + 7 };
    return { word, label, font, cluster: clusters[index], ...size, ...points[index] };
  });
  separate(boxes, width, height);
  return boxes;
}

/** While the pointer is on a word, all that is not linked to it fades. */
function highlightNeighbours(nodes, lines, links) {
  function show(word) {
    const isOwn = links.map(({ ends }) => word === null || ends.includes(word));
    const near = links.flatMap(({ ends }, index) => (isOwn[index] ? ends : []));
    lines.forEach((line, index) => line.classList.toggle("faded", !isOwn[index]));
    nodes.forEach((node, index) => node.classList.toggle("faded", !near.includes(index)));
  }
  nodes.forEach((node, index) => {
    node.addEventListener("mouseenter", () => show(index));
    node.addEventListener("mouseleave", () => show(null));
  });
}

function drawNetwork({ box, width, height, colour, lead }, pairs) {
  const network = networkOf(pairs, Math.floor((width * height) / PIXELS_PER_WORD));
  const boxes = placeNetwork(network, width, height);
  const colourOf = ({ cluster }) => colour(cluster < MOST_SERIES ? `series-${cluster}` : "rule");
  const lines = network.links.map(({ ends, strength }) => {
    const [from, to] = ends.map((end) => boxes[end]);
    return svgElement("path", {
      d: `M${from.x.toFixed(1)} ${from.y.toFixed(1)}L${to.x.toFixed(1)} ${to.y.toFixed(1)}`,
      stroke: from.cluster === to.cluster ? colourOf(from) : colour("rule"),
      "stroke-width": (0.4 + 4.5 * Math.sqrt(strength / network.links[0].strength)).toFixed(1),
      "stroke-opacity": 0.5,
    });
  });
  const nodes = boxes.map((one) => {
    const [w, h] = [one.halfWidth - 3, one.halfHeight - 3];
    const shape = { x: -w, y: -h, width: 2 * w, height: 2 * h, rx: h };
    const node = svgElement(
      "g",
      { transform: `translate(${one.x.toFixed(1)} ${one.y.toFixed(1)})` },
      svgElement("rect", { ...shape, fill: colour("card") }),
      svgElement("rect", { ...shape, fill: colourOf(one), "fill-opacity": 0.14, stroke: colourOf(one) }),
      svgElement(
        "text",
        { y: (0.34 * one.font).toFixed(1), "font-size": one.font.toFixed(1), fill: colour("ink") },
        one.label,
      ),
    );
    return lead ? linked([node], one.word, lead) : node;
  });
  if (lead) {
    highlightNeighbours(nodes, lines, network.links);
  }
  const style = { "font-family": FIGURE_FONT, "text-anchor": "middle" };
  box.replaceChildren(svgElement("svg", { width, height }, svgElement("g", style, ...lines, ...nodes)));
}

function networkMenus() {
  const names = { sentence: say("Sentence"), paragraph: say("Paragraph"), "": say("Document") };
  const units = { sentence: [""], paragraph: ["", "sentence"] }[corpus.documentUnit] ?? ["", "paragraph", "sentence"];
  const offered = corpus.canDivide ? units : [""];
  const areUseful =
    corpus.documents >= FEWEST_USEFUL_DOCUMENTS && corpus.words / corpus.documents <= LONGEST_USEFUL_DOCUMENT;
  const unit = createMenu(
    "unit",
    say("In the same"),
    () => offered.map((one) => [one, names[one]]),
    () => (areUseful ? "" : offered.at(-1)),
  );
  const sizes = () =>
    corpus.hasList ? [] : [25, 50, 75, 100].map((words) => [words, say("The {0} most frequent", words)]);
  return { unit, size: createMenu("words", say("Words"), sizes, () => (corpus.hasList ? null : 50)) };
}

function openNetworkView() {
  showHeading(say("Network")).textContent = say("Which words occur together?");
  const { unit, size } = networkMenus();
  const nothing = () => say("No two of these words occur together.");

  const picture = new Card("network", say("Strongest links"), "wide");
  picture.note.textContent = say(
    "A thicker line joins words that occur together more (by Jaccard). Colours mark closely linked groups. Distances mean little.",
  );
  picture.controls.append(unit.node, size.node);
  let pairs = [];
  picture.addFigure({
    id: "network",
    draw: (frame) => pairs.length > 0 && drawNetwork(frame, pairs),
    describe: () =>
      pairs
        .slice(0, MOST_BARS)
        .map((pair) => visible(`${pair.first} – ${pair.second}`))
        .join("; "),
  });

  const table = new Card("pairs", say("Pairs"), "wide");
  const { load: loadTable } = addPagedTable(table, {
    path: "cooccur",
    rows: 10,
    finder: say("Find in the list"),
    columns: () => [
      wordColumn("first", say("First word")),
      { ...wordColumn("second", say("Second word")), kind: "text second" },
      figureColumn("both", say("Both")),
      { ...figureColumn("with_first", say("With the first")), kind: "number minor" },
      { ...figureColumn("with_second", say("With the second")), kind: "number minor" },
      figureColumn("jaccard", "Jaccard", (share) => share.toFixed(3)),
    ],
    bar: () => "both",
    nothing,
    onResult() {
      const counts = { sentence: say("The counts are of sentences."), paragraph: say("The counts are of paragraphs.") };
      table.note.textContent = sentences(
        counts[unit.value() || corpus.documentUnit] ?? say("The counts are of documents."),
        say("Jaccard is the share that have both words, of those that have either."),
      );
    },
    isAlwaysWhole: true,
  });

  return () => {
    const parameters = { ...shownWords(), document: unit.value() || null, words: size.value() };
    picture.load(parameters, async (ask) => {
      pairs = recordsOf(await ask("cooccur", { ...parameters, all: "", order: "-jaccard", limit: MOST_ROWS }));
      return pairs.length === 0 && nothing();
    });
    loadTable(parameters);
  };
}
