// Fills in the page.

function addTotal(id, name, number, ...note) {
  const value = Object.assign(element("dd", grouped(number)), { id });
  byId("totals").append(element("div", element("dt", name), value, classed("note", element("dd", ...note))));
}

function showTotals() {
  const units = `${capitalized(unit)}s`;
  if (report.sides) {
    addTotal("target", `${units} in the target`, groups[0].read, element("bdi", groups[0].name));
    addTotal("reference", `${units} in the reference`, groups[1].read, element("bdi", groups[1].name));
  } else if (report.words) {
    addTotal(
      "total",
      units,
      report.total,
      isFiltered ? `${grouped(report.occurrences)} after filters` : "none left out",
    );
    if (report.hasCategories) {
      addTotal("distinct", "Categories", report.distinct, "counted in place of words");
    } else {
      addTotal("distinct", `Distinct ${unit}s`, report.distinct, isFiltered ? "after filters" : "none left out");
    }
    if (!report.isChosenList) {
      const share = report.distinct > 0 ? `${percent(report.seenOnce, report.distinct)} of distinct` : "";
      addTotal("once", "Seen once", report.seenOnce, share);
    }
  } else {
    addTotal("total", units, report.total, "before any filter");
  }
  if (report.groups) {
    const limit = hasAllGroups ? "" : `; the ${grouped(groups.length)} largest are shown`;
    const fields = [...new Set(report.groups.columns.map(fieldName))].map(directed).join(" and ");
    addTotal("group-count", "Groups", report.groups.number, `by ${fields}${limit}`);
  }
  const notes = [
    counted(report.bytes, "byte"),
    report.skippedFiles > 0 && `${grouped(report.skippedFiles)} skipped`,
    report.bad > 0 && `${grouped(report.bad)} left out as bad`,
  ];
  addTotal("files", "Files", report.files, notes.filter(Boolean).join(", "));
}

function showHeading() {
  const kind = report.words ? `${capitalized(rowNoun)} report` : "Comparison";
  page.title = report.sides ? groups.map((side) => inMenu(side)).join(" against ") : visible(report.title);
  setText("kind", kind);
  setText("title", page.title);
  document.title = `${page.title} · ${kind}`;
  showTotals();
  for (const [name, value] of Object.entries(report.settings)) {
    byId("settings").append(element("div", element("dt", name), element("dd", visible(value))));
  }
}

function showFindings() {
  if (report.words && !(report.occurrences > 0)) {
    byId("empty").hidden = false;
    const noneLeft = words.length > 0 ? "No entry of the list occurs." : `The filters left no ${unit}s to show.`;
    setText("empty", report.total > 0 ? noneLeft : `The input has no ${unit}s.`);
  } else if (report.words) {
    addWords();
    if (report.trends) {
      addTrend();
    }
  }
  if (report.groups) {
    addGroupTable();
  }
  if (report.keywords) {
    addKeywords();
  }
}

const isDark = () => document.documentElement.dataset.theme === "dark";
const nameOtherTheme = () => setText("theme", isDark() ? "Light theme" : "Dark theme");

showHeading();
showFindings();
followScreen();
nameOtherTheme();
systemTheme.addEventListener("change", nameOtherTheme);
byId("theme").addEventListener("click", () => {
  setTheme(!isDark());
  nameOtherTheme();
});
