// Each match with the words around it.

const CONTEXT_WORDS = 14;
const SAMPLE_SIZE = 100;

/** Only the end of a path: the passage has all of it. */
const documentLabel = ({ label }) => visible(label.replace(/^[^ ]*\/(?=[^/]+$)/, ""));

function contextColumns(rows) {
  const side = (key, name) => ({ name, kind: key, cell: (row) => element("div", isolated(visible(row[key]))) });
  const source = (row) => elementWith("div", { title: visible(row.anchor.label) }, isolated(documentLabel(row.anchor)));
  const match = (row) =>
    Object.assign(
      button(isolated(visible(row.match)), () => openPassage(row.anchor.place)),
      { title: say("Read the passage") },
    );
  const [before, after] = [side("left", say("Before")), side("right", say("After"))];
  const middle = { name: say("Match"), kind: "match", cell: match };
  // What comes before a match in Arabic or Hebrew stands on its right.
  const isMirrored = STARTS_RIGHT_TO_LEFT.test(rows[0].match);
  const sides = isMirrored
    ? [{ ...after, kind: "left" }, middle, { ...before, kind: "right" }]
    : [before, middle, after];
  return [{ name: say("Document"), kind: "source", cell: source }, ...sides];
}

/** Gives a function that loads the card, and promises whether the query may have matches. */
function addContexts(query) {
  const card = new Card("contexts", say("In context"), "wide");
  card.note.textContent = say("Click a line to read the passage around it.");
  const sort = createMenu("contexts.sort", say("Order"), () => [
    ["", say("As in the text")],
    ["left", say("By the word before")],
    ["right", say("By the word after")],
    ["match", say("By the match")],
  ]);
  const sample = createMenu("contexts.sample", say("Show"), () => [
    ["", say("All matches")],
    [SAMPLE_SIZE, say("{0} at random", SAMPLE_SIZE)],
  ]);
  const seed = () => Number.parseInt(address().get("contexts.seed"), 10) || 0;
  const redraw = button(say("Draw again"), () => go({ "contexts.seed": seed() + 1 }));
  card.controls.append(
    sort.node,
    sample.node,
    following(redraw, () => (redraw.hidden = !sample.value())),
  );
  card.content.addEventListener("click", ({ target }) => {
    // A reader who selects text wants to copy it.
    if (!target.closest("button") && getSelection().isCollapsed) {
      target.closest("tbody tr")?.querySelector("button").click();
    }
  });

  let hasMatches = true;
  const load = addPagedTable(card, {
    path: "kwic",
    rows: 10,
    columns: contextColumns,
    sizeOf: ({ totals }) => (totals.matches > FIRST_ROWS ? totals.matches : undefined),
    onResult: ({ size }) => (hasMatches = size > 0),
    nothing: () =>
      sentences(
        filter().length > 0
          ? say("It does not occur in the documents that the filter leaves.")
          : say("It does not occur in these documents."),
        say("* stands for any letters, as in tax*. | parts alternatives, as in war|peace."),
      ),
  });
  return async () => {
    const drawn = sample.value() ? { sample: sample.value(), seed: seed() } : {};
    await load({ q: query, where: filter(), context: CONTEXT_WORDS, sort: sort.value() || null, ...drawn });
    return hasMatches && !card.isRefused;
  };
}
