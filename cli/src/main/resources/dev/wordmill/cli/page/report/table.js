// A table of the report, which the page itself searches and sorts.

/** More rows than this at a time would make typing slow. */
const ROWS_AT_ONCE = 1000;

/** Beside what createTable needs, a column has the order of its rows. */
function textColumn(name, textOf) {
  return {
    name,
    kind: "text",
    cell: (row) => isolated(textOf(row)),
    order: (one, other) => collator.compare(textOf(one), textOf(other)),
    direction: 1,
  };
}

function numberColumn(name, numberOf, format = grouped) {
  return {
    name,
    kind: "number",
    cell: (row) => (numberOf(row) === null ? "" : format(numberOf(row))),
    order: (one, other) => Math.sign(Number((numberOf(one) ?? 0) - (numberOf(other) ?? 0))),
    direction: -1,
  };
}

/**
 * Fills the section with this id, and returns a function that gives it its rows. The options:
 *   columns, noun   what a row has, and is
 *   searched(row)   the text in which a search looks
 *   share(row)      the length of its bar, from 0 to 1
 *   missing(found)  what to say after a search that has found so many rows
 *   printedRows     how many go on paper
 */
function addTable(id, { columns, noun, searched, share, missing, printedRows }) {
  const section = byId(id);
  section.append(byId("table-template").content.cloneNode(true));
  const part = (selector) => section.querySelector(selector);
  const view = { rows: [], sorting: null, most: ROWS_AT_ONCE };
  const table = createTable({ columns, share, sortBy });

  part(".scroller").append(table.node);
  part("h2").after(part("input"));
  part("input").setAttribute("aria-label", `Search the ${plural(noun)}`);
  part(".scroller").setAttribute("aria-label", `Table of ${plural(noun)}`);

  function show() {
    const typed = part("input").value.trim();
    const query = folded(visible(typed));
    const matches = view.rows.filter(({ text }) => text.includes(query)).map(({ row }) => row);
    if (view.sorting) {
      matches.sort((one, other) => view.sorting.direction * view.sorting.column.order(one, other));
    }
    const shown = matches.slice(0, view.most);
    table.show(shown, view.sorting);
    [...part("tbody").rows].slice(printedRows).forEach((line) => line.classList.add("screen-only"));
    part(".more").hidden = shown.length === matches.length;

    const status = (number) => `Showing ${grouped(number)} of ${counted(view.rows.length, noun)}`;
    part("[role=status]").textContent = sentences(
      query && matches.length === 0 ? `No ${noun} in this table matches ${quoted(typed)}.` : `${status(shown.length)}.`,
      query && missing(matches.length),
    );
    const search = query ? `, with ${quoted(typed)}` : "";
    const printed = Math.min(printedRows, shown.length);
    part("p.print-only").textContent = printed < view.rows.length ? `${status(printed)}${search}.` : "";
  }

  function showFromTop() {
    view.most = ROWS_AT_ONCE;
    show();
    part(".scroller").scrollTop = 0;
  }

  function sortBy(sorting) {
    view.sorting = sorting;
    showFromTop();
  }

  part("input").addEventListener("input", showFromTop);
  part(".more").addEventListener("click", () => {
    view.most *= 2;
    show();
  });
  return (rows) => {
    view.rows = rows.map((row) => ({ row, text: folded(searched(row)) }));
    showFromTop();
  };
}

const leftOut = () => (report.filters ? `The filters leave out ${visible(report.filters)}.` : "");

/** The page cannot tell a word that the filters removed from one that the input never had. */
const absentOrFiltered = () => `Either it does not occur, or a filter removed it. ${leftOut()}`;
