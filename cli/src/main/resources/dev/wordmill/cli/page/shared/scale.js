// Where the groups lie on the axis of a trend, where its lines break, and how they are smoothed.
// A scale is an object with:
//   type       of ECharts's axis
//   points     in order, each with its group's index, its x on the axis, and its place
//   step       the usual distance between the places of neighbours
//   widestGap  the largest distance that a line may cross
//   units      what so many steps are called

const ISO_DATE = /^\d{4}-\d\d(-\d\d([T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)?)?)?$/;
const DAY = 24 * 60 * 60 * 1000;

/** With several columns, a line and its average run only over groups that differ in the last alone. */
function evenScale(groups) {
  let place = 0;
  const points = groups.map((group, index) => {
    place += group.leading === groups[index - 1]?.leading ? 1 : groups.length;
    return { index, x: index, place };
  });
  return { type: "category", points, step: 1, widestGap: 1, units: "groups" };
}

/** A time without a zone is drawn as it is written, wherever the reader is. */
const timeOf = (date) => Date.parse(/:\d\d(\.\d+)?$/.test(date) && !/[+-]\d\d:\d\d$/.test(date) ? `${date}Z` : date);

/** Months are unequal, so their places are their numbers and not their times. */
function readPlaces(values) {
  if (values.every(isNumber)) {
    const areYears = values.every(isYear);
    const isRegular = values.every((value) => !value.includes("."));
    return { type: "value", xOf: Number, placeOf: (x) => x, isRegular, units: areYears ? "years" : "groups" };
  }
  if (!values.every((value) => ISO_DATE.test(value))) {
    return null;
  }
  if (values.every((value) => /^\d{4}-\d\d(-01)?$/.test(value))) {
    const placeOf = (x) => 12 * new Date(x).getUTCFullYear() + new Date(x).getUTCMonth();
    return { type: "time", xOf: timeOf, placeOf, isRegular: true, units: "months" };
  }
  return { type: "time", xOf: timeOf, placeOf: (x) => x / DAY, isRegular: false, units: "days" };
}

/** Null unless the groups, of one column, are numbers or dates. The group without a value has no place on it. */
function trueScale(groups) {
  const named = groups.flatMap((group, index) => (group.isUnnamed ? [] : [{ index, value: group.tick.label }]));
  // Beside only one or two other groups, the one without a value is too much of the chart to leave out.
  const kind = named.length > (named.length < groups.length ? 2 : 1) && readPlaces(named.map(({ value }) => value));
  if (!kind) {
    return null;
  }
  const points = named.map(({ index, value }) => ({ index, x: kind.xOf(value), place: kind.placeOf(kind.xOf(value)) }));
  points.sort((one, other) => one.x - other.x);
  const gaps = points.slice(1).map((point, before) => point.place - points[before].place);
  // Such names as 02 and 2 would share a place, and a thirteenth month has none.
  if (!gaps.every((gap) => gap > 0 && gap < Infinity)) {
    return null;
  }
  gaps.sort((one, other) => one - other);
  // Whole numbers and months come at a fixed step. Days and fractions seldom do, so the median stands in.
  const step = gaps[kind.isRegular ? 0 : Math.floor((gaps.length - 1) / 2)];
  const widestGap = kind.isRegular ? step : 1.5 * step;
  return { type: kind.type, points, step, widestGap, units: step === 1 ? kind.units : "groups" };
}

/** The scale's points, with one that has no group in each gap that a line must not cross. */
function withBreaks({ points, widestGap }) {
  return points.flatMap((point, at) => {
    const before = points[at - 1];
    return before && point.place - before.place > widestGap ? [{ x: (before.x + point.x) / 2 }, point] : [point];
  });
}

/** Each group's value becomes the mean of those in a window of so many steps around it. Null stays null. */
function smoothed(values, { points, step }, steps) {
  const known = points.filter((point) => values[point.index] !== null);
  const means = values.map(() => null);
  let [from, to] = [0, 0];
  for (const point of known) {
    const isNear = (other) => other && Math.abs(other.place - point.place) < (steps * step) / 2;
    while (!isNear(known[from])) {
      from++;
    }
    to = Math.max(to, from);
    while (isNear(known[to])) {
      to++;
    }
    means[point.index] = known.slice(from, to).reduce((sum, other) => sum + values[other.index], 0) / (to - from);
  }
  return means;
}

const SMOOTHING_WINDOWS = [3, 5, 11, 21];

function windowName(steps, { units }) {
  return {
    groups: say("moving average of {0} groups", steps),
    years: say("moving average of {0} years", steps),
    months: say("moving average of {0} months", steps),
    days: say("moving average of {0} days", steps),
  }[units];
}
