// A table that the server searches, sorts and divides into pages.

/** A question for so many rows is much quicker than one for all. */
const FIRST_ROWS = 1000;

const PAGE_SIZES = [50, 200, 1000];

/** Beside what createTable needs, a column has the key by which the server sorts. */
const wordColumn = (key, name) => ({ key, name, kind: "text", direction: 1, cell: (row) => wordLink(row[key]) });

function figureColumn(key, name, format = grouped) {
  return { key, name, kind: "number", direction: -1, cell: (row) => (row[key] === null ? "" : format(row[key])) };
}

const rankColumn = () => ({ name: "#", kind: "number rank", cell: (row) => grouped(row.rank) });

/** Previous, next, and the size of a page, for the keys of one card. */
function createPager(id, usualSize) {
  const sizes = createMenu(`${id}.rows`, say("Rows"), () =>
    [usualSize, ...PAGE_SIZES].map((size) => [size, grouped(size)]),
  );
  const number = () => Math.max(1, Number.parseInt(address().get(`${id}.page`), 10) || 1);
  const range = () => ({ offset: (number() - 1) * sizes.value(), limit: sizes.value() });
  const turnTo = (next, options) => go({ [`${id}.page`]: next > 1 ? next : null }, options);

  // A disabled button would lose the keyboard's focus.
  function turner(className, name, step) {
    const node = button(name, () => node.ariaDisabled !== "true" && turnTo(number() + step));
    return classed(className, node);
  }
  const [previous, next] = [turner("previous", say("Previous"), -1), turner("next", say("Next"), 1)];
  const status = Object.assign(note(), { role: "status" });

  /** If the size is not exact, there are more rows than that. */
  function show(size, isExact = true) {
    const { offset, limit } = range();
    if (offset >= size && size > 0) {
      turnTo(Math.ceil(size / limit), { replaces: true });
      return;
    }
    const ends = [offset + 1, Math.min(size, offset + limit), size];
    status.textContent = isExact ? say("{0}–{1} of {2}", ...ends) : say("{0}–{1} of {2} or more", ...ends);
    previous.ariaDisabled = String(offset === 0);
    next.ariaDisabled = String(isExact && offset + limit >= size);
    [previous, next, sizes.node].forEach((control) => control.classList.toggle("needless", size <= usualSize));
  }

  return { node: classed("pager", element("div", status, sizes.node, element("span", previous, next))), range, show };
}

/**
 * Adds a table to a card. Gives load(parameters), which shows a question's rows, and showSize(), for
 * when sizeOf has learnt more. The options:
 *   path, rows         of the question, and how many a page has at first
 *   columns(rows)      which may depend on the rows of the page
 *   bar()              the key of the column that the bars show
 *   finder             the name of a field for searching the rows, if there is one
 *   sizeOf(result)     how many rows there are in all, if that is known
 *   nothing()          why there may be no rows
 *   onResult(result)   hears of each result
 *   isAlwaysWhole      whether to ask for all rows from the start, since another card does
 */
function addPagedTable(card, { path, rows, columns, bar, finder, sizeOf, nothing, onResult, isAlwaysWhole }) {
  const [findKey, orderKey] = [`${card.id}.find`, `${card.id}.order`];
  const pager = createPager(card.id, rows);
  const scroller = classed("scroller", element("div"));
  card.content.append(scroller, pager.node);
  if (finder) {
    card.controls.prepend(createFinder(findKey, finder));
  }
  const sortBy = ({ column, direction }) => go({ [orderKey]: `${direction < 0 ? "-" : ""}${column.key}` });

  function show(result, order) {
    const records = recordsOf(result);
    const shown = columns(records);
    const length = (row) => (bar ? Math.max(0, Number(row[bar()])) : 0);
    const longest = Math.max(...records.map(length));
    const table = createTable({ columns: shown, share: (row) => length(row) / longest, sortBy });
    const column = order && shown.find(({ key }) => key === order.replace(/^-/, ""));
    table.show(records, column ? { column, direction: order.startsWith("-") ? -1 : 1 } : null);
    const focused = [...scroller.querySelectorAll("th button")].indexOf(document.activeElement);
    scroller.replaceChildren(table.node);
    scroller.querySelectorAll("th button")[focused]?.focus();
  }

  let last = null;

  function showSize() {
    const size = last.isWhole ? last.result.size : sizeOf?.(last.result);
    pager.show(size ?? last.result.size, size !== undefined);
  }

  function load(parameters) {
    const choice = { find: address().get(findKey), order: address().get(orderKey), ...pager.range() };
    const needsAll = isAlwaysWhole || choice.find || choice.order || choice.offset + choice.limit > FIRST_ROWS;
    return card.load([parameters, choice], async (ask) => {
      const result = await ask(path, { ...parameters, ...choice, ...(needsAll ? { all: "" } : { n: FIRST_ROWS }) });
      onResult?.(result);
      if (result.size === 0) {
        return choice.find ? say("No row has {0}.", quoted(choice.find)) : nothing();
      }
      show(result, choice.order);
      card.showCommand(result, path, parameters);
      last = { result, isWhole: needsAll || result.size < FIRST_ROWS };
      showSize();
    });
  }

  return { load, showSize: () => last && !card.section.ariaBusy && showSize() };
}
