// The labels of groups: short, and with the part that tells each from the others.

/** The folders and the suffix that all paths share say nothing in a chart. */
function withoutSharedParts(paths) {
  const areEqual = (parts) => new Set(parts).size === 1;
  const folders = paths.map((path) => path.match(/[^/\\]*[/\\]+(?=[^/\\])/g) ?? []);
  let start = 0;
  for (let depth = 0; folders[0]?.[depth] && areEqual(folders.map((names) => names[depth])); depth++) {
    start += folders[0][depth].length;
  }
  const suffixes = paths.map((path) => path.match(/(?<=[^/\\])\.[a-z]\w*$/i)?.[0] ?? "");
  const end = areEqual(suffixes) ? suffixes[0].length : 0;
  return paths.map((path) => path.slice(start, path.length - end));
}

/** A word, a number or any other character. Chinese has no spaces, so long runs are divided too. */
const PIECE = /(?:[\p{L}\p{N}]\p{M}*){1,12}|./gsu;

/**
 * Finds the pieces at which each label parts from another. For each label, this gives `telling`, its
 * start up to the last such piece, and `brief`, which has an ellipsis for all else in that start.
 * Of "2023/sales-north" and "2023/sales-south", beside "2024/costs", the first is "2023…north".
 */
function tellApart(labels) {
  const tree = new Map();
  const routes = labels.map((label) => {
    let node = tree;
    return [...(label.match(PIECE) ?? []), ""].map((piece) => {
      const choices = node;
      node = node.get(piece) ?? node.set(piece, new Map()).get(piece);
      return { piece, choices };
    });
  });
  const textOf = (steps) => steps.map((step) => step.piece).join("");
  return routes.map((route) => {
    const tells = route.map((step) => step.choices.size > 1);
    const end = tells.lastIndexOf(true) + 1;
    const start = route.slice(0, end);
    const kept = start.map((step, at) => (tells[at] ? step.piece : tells[at - 1] === false ? "" : "…"));
    // A label that is just the start of another differs from it by ending.
    const isStart = end === route.length;
    return { telling: textOf(start), brief: isStart ? textOf(start) : kept.join("") + textOf(route.slice(end)) };
  });
}

/** The group's label as cut(text) shortens it, or its brief form if that cut would lose what differs. */
function abridged(group, cut) {
  const plain = cut(group.label);
  return plain.includes(group.telling) ? plain : cut(group.brief);
}

const inMenu = (group) => directed(abridged(group, (text) => shortened(text, 50)));

const isNumber = (text) => /^-?\d+(\.\d+)?$/.test(text);
const isYear = (text) => /^[12]\d{3}$/.test(text);

/** What the groups are named by. A bare number is the place of a column. */
const fieldName = (column) => (isNumber(column.by) ? `column ${column.by}` : visible(column.by));

/** A value such as 0 or true says nothing without its field. */
function withField(label, column) {
  if (!column.by || !(isNumber(label) || /^(true|false)$/i.test(label))) {
    return label;
  }
  // What a pattern has taken from a value is not that field. A year needs no name.
  if (column.hasPattern) {
    return isYear(label) ? label : `group ${label}`;
  }
  return `${fieldName(column)}${isNumber(column.by) ? " = " : " "}${label}`;
}

/**
 * From the values of each group in these columns, gives its `name`, which is whole, its `tick` for an
 * axis that names the fields, and its `label` for any other place.
 */
function nameGroups(values, columns) {
  const named = values.map((row) => row.map((value) => value || say("(none)")));
  const short = columns.map((column, at) => {
    const ofColumn = named.map((row) => row[at]);
    return (column.isPath ? withoutSharedParts(ofColumn) : ofColumn).map(visible);
  });
  const joined = (index, shown) => columns.map((column, at) => shown(short[at][index], column)).join(" · ");
  const withBrief = (labels) => tellApart(labels).map((forms, index) => ({ label: labels[index], ...forms }));
  const labels = withBrief(named.map((row, index) => joined(index, withField)));
  const ticks = withBrief(named.map((row, index) => joined(index, (label) => label)));
  return named.map((row, index) => ({ name: visible(row.join(" · ")), ...labels[index], tick: ticks[index] }));
}
