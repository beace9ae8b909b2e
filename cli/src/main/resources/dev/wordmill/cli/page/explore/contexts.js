// Each match with the words around it.

const CONTEXT_WORDS = 14;
const SAMPLE_SIZE = 100;

/** The conditions of the group that the reader has clicked in the trend. Only the contexts obey them. */
const GROUP_KEY = "contexts.where";
const clickedGroup = () => address().getAll(GROUP_KEY);

function showContextsOf(conditions) {
  go({ [GROUP_KEY]: conditions });
  byId("contexts-card").scrollIntoView({ block: "nearest", behavior: "smooth" });
}

function groupChip() {
  const holder = classed("chips", element("span"));
  return following(holder, () => {
    const name = describeSubset(clickedGroup());
    holder.replaceChildren(
      clickedGroup().length > 0 ? createChip(name, isolated(name), () => go({ [GROUP_KEY]: null })) : "",
    );
  });
}

function contextColumns(rows) {
  const side = (key, name) => ({ name, kind: key, cell: (row) => element("div", isolated(visible(row[key]))) });
  const source = ({ anchor }) => elementWith("div", { title: visible(anchor.label) }, isolated(visible(anchor.label)));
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

/**
 * Gives load(), which promises whether the query may have matches, and showSize(). The first rows
 * come before all matches have been counted, so matches() gives their number only once it is known.
 */
function addContexts(query, matches) {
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
    groupChip(),
  );
  card.content.addEventListener("click", ({ target }) => {
    // A reader who selects text wants to copy it.
    if (!target.closest("button") && getSelection().isCollapsed) {
      target.closest("tbody tr")?.querySelector("button").click();
    }
  });

  const where = () => [...filter(), ...clickedGroup()];
  const { load, showSize } = addPagedTable(card, {
    path: "kwic",
    rows: 10,
    columns: contextColumns,
    sizeOf: ({ totals }) => totals.matches ?? (clickedGroup().length > 0 ? undefined : matches()),
    nothing: () =>
      sentences(
        where().length > 0
          ? say("It does not occur in the documents that the filter leaves.")
          : say("It does not occur in these documents."),
        say("Try a pattern: tax* finds tax and taxes, and war|peace finds either word."),
      ),
  });
  async function loadContexts() {
    const drawn = sample.value() ? { sample: sample.value(), seed: seed() } : {};
    await load({ q: query, where: where(), context: CONTEXT_WORDS, sort: sort.value() || null, ...drawn });
    return !card.hasNothing || clickedGroup().length > 0;
  }
  return { load: loadContexts, showSize };
}
