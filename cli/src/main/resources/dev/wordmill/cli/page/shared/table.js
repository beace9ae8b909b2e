// A table whose headings sort it. Who does the sorting, the page or a server, is the caller's affair.
// A column is an object with:
//   name, kind     its heading, and the class of its cells
//   cell(row)      a text or a node
//   direction      in which it first sorts, 1 or -1; without one it does not sort

/**
 * Gives the <table>, and show(rows, sorting), which fills it. A sorting is null, or a column and a direction.
 *   share(row)        the length of its bar, from 0 to 1
 *   sortBy(sorting)   hears which sorting the reader wants next
 */
function createTable({ columns, share, sortBy }) {
  let current = null;

  function heading(column) {
    if (!column.direction) {
      return [element("span", column.name)];
    }
    const sort = () =>
      sortBy({ column, direction: column === current?.column ? -current.direction : column.direction });
    // Chromium repeats a heading on each sheet, but not a button in it.
    return [classed("screen-only", button(column.name, sort)), classed("print-only", element("span", column.name))];
  }

  function line(row) {
    const tr = element("tr", ...columns.map((column) => classed(column.kind, element("td", column.cell(row)))));
    tr.style.setProperty("--share", `${100 * share(row) || 0}%`);
    return tr;
  }

  const headings = columns.map((column) =>
    elementWith("th", { scope: "col", className: column.kind }, ...heading(column)),
  );
  const body = element("tbody");

  function show(rows, sorting) {
    current = sorting;
    const lines = document.createDocumentFragment();
    rows.forEach((row) => lines.append(line(row)));
    body.replaceChildren(lines);
    headings.forEach((th, index) => {
      th.ariaSort = columns[index] !== sorting?.column ? null : sorting.direction > 0 ? "ascending" : "descending";
    });
  }

  return { node: element("table", element("thead", element("tr", ...headings)), body), show };
}
