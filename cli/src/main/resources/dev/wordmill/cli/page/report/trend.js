// The chart of the words that the reader chooses, across the groups.

const FIRST_CHOSEN = 3;
const MOST_SUGGESTIONS = 3000;

const chartable = (report.trends ?? []).map(([text, ...packed]) => ({ text: visible(text), packed }));

/** The words in the chart. A word keeps its place, and so its colour, when another goes. */
const places = new Array(MOST_SERIES).fill(null);
const chosen = () => places.flatMap((word, place) => (word ? [{ ...word, place }] : []));

/** What the reader has typed, and the chart could not take. */
let refused = [];

const scales = { even: evenScale(groups), true: report.groups?.columns.length === 1 ? trueScale(groups) : null };
const chosenScale = () => scales[byId("trend-scale").value] ?? scales.even;
const hasLines = () => byId("trend-shape").value === "line";

/** In packed counts, a negative number stands for so many zeros. */
function countsOf(word) {
  const counts = word.packed.flatMap((number) => (number < 0 ? new Array(-number).fill(0) : number));
  return groups.map((group, index) => counts[index] ?? 0);
}

function groupAxisName() {
  const fields = report.groups.columns.filter((column) => !column.hasPattern);
  const name = fields.map((column) => (isNumber(column.by) ? fieldName(column) : capitalized(fieldName(column))));
  return sentences(
    fields.length === report.groups.columns.length && name.join(" · "),
    !hasAllGroups && `(the ${someGroups()})`,
  );
}

function chosenTrend() {
  const isRate = byId("trend-measure").value === "rate";
  return {
    groups,
    words: chosen().map((word) => ({ ...word, counts: countsOf(word) })),
    scale: chosenScale(),
    shape: byId("trend-shape").value,
    smoothing: hasLines() ? Number(byId("trend-smoothing").value) : 1,
    isRate,
    measure: isRate ? `Per million ${unit}s` : "Count",
    axisName: groupAxisName(),
  };
}

const trendFigure = {
  id: "trend",
  draw: echart((frame) => trendChart(frame, chosenTrend())),
  describe: () =>
    `${chosen()
      .map((word) => word.text)
      .join(", ")} in ${counted(groups.length, "group")}`,
};

function showChosen() {
  const chips = chosen().map(({ text, place }) => {
    const chip = button(element("bdi", shortened(text, 30)), () => {
      places[place] = null;
      showChosen();
      byId("trend-word").focus();
    });
    chip.setAttribute("aria-label", `Remove ${text}`);
    chip.style.setProperty("--series", `var(--series-${place})`);
    return chip;
  });
  byId("chosen").replaceChildren(...chips);
  const menu = byId("trend-smoothing");
  [...menu.options].slice(1).forEach((option) => (option.text = capitalized(windowName(option.value, chosenScale()))));
  menu.hidden = !hasLines() || menu.length === 1;
  setText(
    "trend-note",
    sentences(
      `Per million is relative to the ${unit}s read in each group, before any filter.`,
      chosenScale().points.length < groups.length && "The group (none) has no place on this scale, and is not drawn.",
    ),
  );
  showRefused();
  drawOnScreen(trendFigure);
}

/** The word that is spelled most like this. */
function findChartable(typed) {
  const text = visible(typed.trim());
  const equalAs = (form) => chartable.find((word) => form(word.text) === form(text));
  return equalAs(String) ?? equalAs(caseFolded) ?? equalAs(folded);
}

/** Adds a word to the chart if it can, and says whether it is there now. */
function choose(typed) {
  const word = findChartable(typed);
  if (word && !places.includes(word) && places.includes(null)) {
    places[places.indexOf(null)] = word;
  }
  return places.includes(word);
}

/** Says why each refused word is missing, for as long as it is in the field and the reason holds. */
function showRefused() {
  const listed = (entries) => new Intl.ListFormat("en").format(entries.map(({ typed }) => quoted(typed)));
  const unknown = refused.filter(({ word }) => !word);
  const waiting = places.includes(null) ? [] : refused.filter(({ word }) => word && !places.includes(word));
  const [is, does] = unknown.length > 1 ? ["are", "do"] : ["is", "does"];
  let why = `${does} not occur in what was counted.`;
  if (chartable.length < report.distinct) {
    const scope = `${is} not among the ${counted(chartable.length, rowNoun)} that this page can chart.`;
    why = sentences(scope, "For others, use -n or --only.", isFiltered && leftOut());
  } else if (report.isChosenList) {
    why = `${is} not in the list that was counted.`;
  } else if (isFiltered) {
    why = `${does} not occur, or ${is} among what the filters leave out: ${visible(report.filters)}.`;
  }
  setText(
    "trend-status",
    sentences(
      unknown.length > 0 && `${listed(unknown)} ${why}`,
      waiting.length > 0 && `The chart holds ${MOST_SERIES}: remove some to add ${listed(waiting)}.`,
    ),
  );
}

function typedEntries() {
  const apart = report.ngram === 1 && !report.isChosenList ? /[\s,，、]+/ : /[,，、]/;
  const entries = byId("trend-word").value.split(apart);
  return entries.map((entry) => entry.trim()).filter(Boolean);
}

function chooseTyped(event) {
  event.preventDefault();
  const field = byId("trend-word");
  const left = (findChartable(field.value) ? [field.value] : typedEntries()).filter((typed) => !choose(typed));
  field.value = left.join(", ");
  refused = left.map((typed) => ({ typed, word: findChartable(typed) }));
  showChosen();
}

function forgetErased() {
  const entries = typedEntries();
  refused = refused.filter(({ typed }) => entries.includes(typed));
  showRefused();
}

function addTrend() {
  byId("trend-card").hidden = false;
  setText("trend-title", `${capitalized(plural(rowNoun))} across the groups`);
  byId("trend-scale").hidden = !scales.true;
  const windows = SMOOTHING_WINDOWS.filter((steps) => steps < groups.length);
  byId("trend-smoothing").append(...windows.map((steps) => new Option("", steps)));
  byId("trend-word").placeholder = `Add a ${rowNoun}`;
  byId("trend-word").ariaLabel = `${capitalized(plural(rowNoun))} to add to the chart`;
  byId("trend-shape").value = groups.length > MOST_GROUPS_AS_BARS ? "line" : "bar";
  byId("suggestions").append(...chartable.slice(0, MOST_SUGGESTIONS).map((word) => new Option(word.text)));
  chartable.slice(0, report.isChosenList ? MOST_SERIES : FIRST_CHOSEN).forEach((word, place) => (places[place] = word));
  byId("trend-form").addEventListener("submit", chooseTyped);
  byId("trend-word").addEventListener("input", forgetErased);
  document.querySelectorAll("#trend-menus select").forEach((menu) => menu.addEventListener("change", showChosen));
  addFigure(trendFigure);
  showChosen();
}
