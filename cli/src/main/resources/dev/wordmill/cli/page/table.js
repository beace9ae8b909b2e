// A table with its search and its sorting.

/** More rows than this at a time would make typing slow. */
const ROWS_AT_ONCE = 1000;

/** A column has a name, a row's cell, an order, and the direction in which it first sorts. */
function textColumn(name, textOf) {
  return {
    name,
    kind: "text",
    cell: (row) => Object.assign(element("bdi", textOf(row)), { lang: language }),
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
  const view = { rows: [], column: null, direction: 1, most: ROWS_AT_ONCE };

  function heading(column) {
    if (!column.order) {
      return [element("span", column.name)];
    }
    // Chromium repeats a heading on each sheet, but not a button in it.
    return [
      classed(
        "screen-only",
        button(column.name, () => sortBy(column)),
      ),
      classed("print-only", element("span", column.name)),
    ];
  }

  const headings = columns.map((column) =>
    Object.assign(element("th", ...heading(column)), { scope: "col", className: column.kind }),
  );
  part("thead tr").append(...headings);
  part("h2").after(part("input"));
  part("input").setAttribute("aria-label", `Search the ${noun}s`);
  part(".scroller").setAttribute("aria-label", `Table of ${noun}s`);

  function line(row, index) {
    const cells = columns.map((column) => classed(column.kind, element("td", column.cell(row))));
    const tr = element("tr", ...cells);
    tr.style.setProperty("--share", `${100 * share(row) || 0}%`);
    tr.classList.toggle("screen-only", index >= printedRows);
    return tr;
  }

  function show() {
    const typed = part("input").value.trim();
    const query = folded(visible(typed));
    const matches = view.rows.filter(({ text }) => text.includes(query)).map(({ row }) => row);
    if (view.column) {
      matches.sort((one, other) => view.direction * view.column.order(one, other));
    }
    const shown = matches.slice(0, view.most);
    const lines = document.createDocumentFragment();
    shown.forEach((row, index) => lines.append(line(row, index)));
    part("tbody").replaceChildren(lines);
    part(".more").hidden = shown.length === matches.length;

    const status = (number) => `Showing ${grouped(number)} of ${counted(view.rows.length, noun)}`;
    part("[role=status]").textContent = sentences(
      query && matches.length === 0 ? `No ${noun} in this table matches ${quoted(typed)}.` : `${status(shown.length)}.`,
      query && missing(matches.length),
    );
    const search = query ? `, with ${quoted(typed)}` : "";
    const printed = Math.min(printedRows, shown.length);
    part("p.print-only").textContent = printed < view.rows.length ? `${status(printed)}${search}.` : "";
    headings.forEach((th, index) => {
      th.ariaSort = columns[index] !== view.column ? null : view.direction > 0 ? "ascending" : "descending";
    });
  }

  function showFromTop() {
    view.most = ROWS_AT_ONCE;
    show();
    part(".scroller").scrollTop = 0;
  }

  function sortBy(column) {
    view.direction = column === view.column ? -view.direction : column.direction;
    view.column = column;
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
