// The table of words, with its search and its sorting.

/** More rows than this at a time would make typing slow. */
const ROWS_AT_ONCE = 1000;

const collator = new Intl.Collator("en");
const byCount = (one, other) => Number(one.count - other.count);
const ORDERS = {
  rank: (one, other) => one.rank - other.rank,
  word: (one, other) => collator.compare(one.text, other.text),
  count: byCount,
  perMillion: byCount,
};

const folded = (text) => text.normalize("NFKC").toLowerCase().replaceAll("’", "'");

function setUpTable() {
  const view = { column: "rank", direction: 1, rows: ROWS_AT_ONCE };
  const buttons = [...document.querySelectorAll("[data-sort]")];
  const searchable = words.map((word) => folded(word.text));

  // As many decimals as give the last word three digits, like the table of top.
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(words[words.length - 1].perMillion)));
  const rates = new Intl.NumberFormat("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

  function row(word) {
    const cells = [grouped(word.rank), element("bdi", word.text), grouped(word.count), rates.format(word.perMillion)];
    const line = element("tr", ...cells.map((cell) => element("td", cell)));
    line.style.setProperty("--share", `${(100 * Number(word.count)) / Number(words[0].count)}%`);
    return line;
  }

  function show() {
    const query = folded(byId("search").value.trim());
    const matches = words
      .filter((word, index) => searchable[index].includes(query))
      .sort((one, other) => view.direction * ORDERS[view.column](one, other));
    const rows = document.createDocumentFragment();
    matches.slice(0, view.rows).forEach((word) => rows.append(row(word)));
    byId("rows").replaceChildren(rows);
    const shown = Math.min(view.rows, matches.length);
    byId("more").hidden = shown === matches.length;
    setText("matches", `Showing ${grouped(shown)} of ${counted(words.length, unit)}.`);
    for (const button of buttons) {
      const order = view.direction > 0 ? "ascending" : "descending";
      if (button.dataset.sort === view.column) {
        button.parentElement.setAttribute("aria-sort", order);
      } else {
        button.parentElement.removeAttribute("aria-sort");
      }
    }
  }

  function showFromTop() {
    view.rows = ROWS_AT_ONCE;
    show();
    byId("scroller").scrollTop = 0;
  }

  for (const button of buttons) {
    button.addEventListener("click", () => {
      const column = button.dataset.sort;
      const firstDirection = ORDERS[column] === byCount ? -1 : 1;
      view.direction = column === view.column ? -view.direction : firstDirection;
      view.column = column;
      showFromTop();
    });
  }
  byId("search").addEventListener("input", showFromTop);
  byId("more").addEventListener("click", () => {
    view.rows *= 2;
    show();
  });

  const isWhole = BigInt(words.length) === BigInt(report.distinct);
  setText("table-title", isWhole ? `All ${unit}s` : `The top ${counted(words.length, unit)}`);
  setText("table-note", `Per million is relative to the ${counted(report.total, unit)} read, before any filter.`);
  show();
}
