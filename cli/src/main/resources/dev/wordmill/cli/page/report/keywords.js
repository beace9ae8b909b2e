// The keywords of two groups, back to back in a chart and side by side in tables.

const groupOn = (side) => groups[byId(`${side.id}-group`).value];
const strongEnough = () =>
  report.keywords.least > 0 ? `, and a log-likelihood of at least ${report.keywords.least}` : "";
const areTwo = () => hasAllGroups && groups.length === 2;

const keywordFigure = keywordFigureOf(
  () => SIDES.map(groupOn),
  () => (areTwo() ? "Log-likelihood" : "Log-likelihood, each against all other groups"),
);

/** Returns a function that shows the group that is now on this side. */
function addKeywordTable(side) {
  const isCut = () => groupOn(side).keywords.length >= report.keywords.limit;
  const setRows = addTable(side.id, {
    noun: "keyword",
    columns: [
      textColumn(capitalized(rowNoun), (word) => word.text),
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
      ? `The ${plural(rowNoun)} with ${larger}. A longer bar is stronger evidence.`
      : sentences(
          `No ${rowNoun} has ${larger}.`,
          strongEnough() && "--min-keyness 0 lists weaker differences.",
          leftOut(),
        ),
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
