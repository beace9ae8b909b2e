// The groups, and the table of their totals.

const KEYWORDS_IN_A_ROW = 8;

function readKeywords(index) {
  return (report.keywords?.lists[index] ?? []).map(
    ([text, here, elsewhere, logLikelihood, logRatio, ...documents]) => ({
      text: visible(text),
      here: BigInt(here),
      elsewhere: BigInt(elsewhere),
      logLikelihood,
      logRatio,
      documents: documents.map(BigInt),
    }),
  );
}

function readGroups() {
  const { shown, columns } = report.groups;
  const names = nameGroups(
    shown.map(([values]) => values),
    columns,
  );
  return shown.map(([values, documents, read, kept, distinct, seenOnce, meanLength], index) => ({
    ...names[index],
    leading: JSON.stringify(values.slice(0, -1)),
    isUnnamed: values.every((value) => value === ""),
    documents,
    read,
    kept,
    distinct,
    seenOnce,
    meanLength,
    keywords: readKeywords(index),
  }));
}

/** The two sides of a comparison are groups too. */
function readSides() {
  const names = nameGroups(
    report.sides.map(([name]) => [name]),
    [{ isPath: report.sidesArePaths }],
  );
  return report.sides.map(([, read], index) => ({ ...names[index], read, keywords: readKeywords(index) }));
}

const groups = report.groups ? readGroups() : report.sides ? readSides() : [];
const hasAllGroups = !report.groups || groups.length >= report.groups.number;
const someGroups = () => `${grouped(groups.length)} largest of ${grouped(report.groups.number)} groups`;

function keywordsCell(group) {
  const shown = group.keywords.slice(0, KEYWORDS_IN_A_ROW).map((word) => element("bdi", shortened(word.text, 40)));
  const cell = element("span", ...shown.flatMap((word) => [", ", word]).slice(1));
  return Object.assign(cell, { lang: page.language });
}

function addGroupTable() {
  byId("groups").hidden = false;
  setText("groups-title", hasAllGroups ? counted(groups.length, "group") : `The ${someGroups()}`);
  const notes = [
    hasAllGroups
      ? ""
      : "A page has room for no more; wordmill stats --by lists all. The others count in every total and comparison.",
    report.keywords ? "Keywords set a group apart from all the others." : "",
    report.filters ? `“${capitalized(unit)}s” is before any filter, and the later columns are after them.` : "",
  ];
  setText("groups-note", notes.join(" ").trim());

  const largest = Math.max(...groups.map((group) => Number(group.read)));
  const hasDocuments = report.groups.haveDocuments && groups.some((group) => group.documents !== 1);
  const columns = [
    textColumn("Group", (group) => group.name),
    hasDocuments && numberColumn("Documents", (group) => group.documents),
    numberColumn(`${capitalized(unit)}s`, (group) => group.read),
    report.filters && numberColumn("Kept", (group) => group.kept),
    numberColumn(report.hasCategories ? "Categories" : "Distinct", (group) => group.distinct),
    !report.isChosenList && numberColumn("Seen once", (group) => group.seenOnce),
    !report.isChosenList && numberColumn("Mean length", (group) => group.meanLength, scores.format),
    report.keywords && { name: "Keywords", kind: "list", cell: keywordsCell },
  ];
  addTable("groups", {
    noun: "group",
    columns: columns.filter(Boolean),
    searched: (group) =>
      [group.name, ...group.keywords.slice(0, KEYWORDS_IN_A_ROW).map((word) => word.text)].join("\n"),
    share: (group) => Number(group.read) / largest,
    missing: () =>
      sentences(
        `The search looks at each group's name${report.keywords ? ` and its first ${KEYWORDS_IN_A_ROW} keywords` : ""}.`,
        !hasAllGroups && `Only the ${someGroups()} are listed.`,
      ),
    printedRows: 250,
  })(groups);
}
