// Which field a trend or a comparison shows before the reader has chosen one.

const MOST_VALUES_OF_A_CLASS = 12;

const isTime = (field) => field.kind === "date" || namedValues(field).every(({ value }) => isYear(value));
const isSection = (field) => field.name === "section";

/** Such as a party, or a number of stars. */
const isClass = (field) => field.complete && namedValues(field).length <= MOST_VALUES_OF_A_CLASS;

/** The fields, ordered by the first of these tests that each passes, and then by their number of values. */
function fieldsBy(...tests) {
  const rank = (field) => [...tests, () => true].findIndex((test) => test(field));
  const size = (field) => (field.complete ? field.values.length : Number.MAX_SAFE_INTEGER);
  return [...corpus.fields].sort((one, other) => rank(one) - rank(other) || size(one) - size(other));
}

const isUsersChoice = (field) => field.name === corpus.by?.field;
const fieldsForTrend = () => fieldsBy(isUsersChoice, isTime, isSection);

function fieldsToCompare() {
  const tests = [
    (field) => isClass(field) && isUsersChoice(field),
    (field) => isClass(field) && !isTime(field) && field.kind === "number",
    (field) => isClass(field) && !isTime(field),
    isTime,
    isSection,
  ];
  return fieldsBy(...tests).filter((field) => field.values.length > 1 && (field.complete || field.kind !== "text"));
}

/** The two ends of a few numbers, the two halves of a sequence, or else the two commonest values. */
function usualSides(field) {
  const values = namedValues(field).length > 1 ? namedValues(field) : field.values;
  const side = (choice) => conditionsOf({ field: field.name, ...choice });
  const only = ({ value }) => side({ values: [value] });
  if (values.length === 2 || (field.kind === "number" && isClass(field) && !isTime(field))) {
    return [only(values[0]), only(values.at(-1))];
  }
  if (field.kind !== "text" || isSection(field) || (field.name === "file" && !isClass(field))) {
    // A condition compares only the day of a time.
    const steps = [
      ...new Set(values.map(({ value }) => (field.kind === "date" ? value.slice(0, "2000-01-01".length) : value))),
    ];
    const half = Math.ceil(steps.length / 2);
    if (steps.length > 1) {
      // Examples leave gaps between them, which the second half must cover.
      const earlier = side({ to: steps[half - 1] });
      return [earlier, field.complete ? side({ from: steps[half] }) : earlier.map(opposite)];
    }
  }
  const commonest = [...values].sort((one, other) => other.documents - one.documents);
  return commonest.slice(0, 2).map(only);
}

/** The period that divides a field of dates into enough groups for a line, but not into too many. */
function usualPeriod(field) {
  const times = namedValues(field).map(({ value }) => timeOf(value));
  const days = (times.at(-1) - times[0]) / DAY;
  // Examples may span far less time than the field does.
  return days > 8 * 365 ? "year" : days > 120 || !field.complete ? "month" : "day";
}
