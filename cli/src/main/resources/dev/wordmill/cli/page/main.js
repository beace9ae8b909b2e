// Fills in the page, and draws again when its width or its theme changes.

function showTotals() {
  setText("title", report.title);
  document.title = `${report.title} · Word report`;

  const isFiltered = report.occurrences !== report.total;
  setText("total-name", report.ngram === 1 ? "Words" : `${unit}s`);
  setText("total", grouped(report.total));
  setText("total-note", isFiltered ? `${grouped(report.occurrences)} after filters` : "none left out");
  setText("distinct-name", `Distinct ${unit}s`);
  setText("distinct", grouped(report.distinct));
  setText("distinct-note", isFiltered ? "after filters" : "none left out");
  setText("once", grouped(report.seenOnce));
  setText("once-note", words.length > 0 ? `${percent(report.seenOnce, report.distinct)} of distinct` : "");
  setText("files", grouped(report.files));
  const skipped = Number(report.skippedFiles) > 0 ? `, ${grouped(report.skippedFiles)} skipped` : "";
  setText("files-note", counted(report.bytes, "byte") + skipped);

  const settings = Object.entries(report.settings);
  byId("settings").append(
    ...settings.map(([name, value]) => element("div", element("dt", name), element("dd", value))),
  );
}

/** Chinese and Japanese draw the characters that they share differently, so browsers must be told. */
function languageOfHan() {
  const isCommon = (script) => words.filter((word) => script.test(word.text)).length > words.length / 10;
  if (isCommon(/[\p{sc=Hiragana}\p{sc=Katakana}]/u)) {
    return "ja";
  }
  return isCommon(/\p{sc=Han}/u) ? "zh" : "";
}

function showFindings() {
  if (words.length === 0) {
    byId("findings").hidden = true;
    byId("empty").hidden = false;
    setText(
      "empty",
      Number(report.total) > 0 ? `The filters left no ${unit}s to show.` : `The input has no ${unit}s.`,
    );
    return;
  }
  const language = report.language || languageOfHan();
  if (language) {
    ["rows", "bars", "cloud"].forEach((id) => byId(id).setAttribute("lang", language));
  }
  describeCharts();
  setUpTable();
}

function draw() {
  if (words.length > 0) {
    drawCharts();
    drawCloud();
  }
}

function setTheme(isDark) {
  document.documentElement.dataset.theme = isDark ? "dark" : "light";
  setText("theme", isDark ? "Light theme" : "Dark theme");
  draw();
}

showTotals();
showFindings();

const isDark = () => document.documentElement.dataset.theme === "dark";
const systemTheme = matchMedia("(prefers-color-scheme: dark)");
systemTheme.addEventListener("change", () => setTheme(systemTheme.matches));
byId("theme").addEventListener("click", () => setTheme(!isDark()));
setTheme(systemTheme.matches);

let drawnWidth = document.body.clientWidth;
new ResizeObserver(() => {
  if (document.body.clientWidth !== drawnWidth) {
    drawnWidth = document.body.clientWidth;
    requestAnimationFrame(draw);
  }
}).observe(document.body);
