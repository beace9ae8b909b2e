// A subset of the documents is a list of conditions, each as --where takes it.
// The reader sees a "choice" for each field: { field, values, part, start, from, to, isNegated }.
// `values` are whole values, `part` is text that a value contains, `start` is the year or month with
// which a date starts, and `from` and `to` are included.

const OPPOSITES = { "=": "!=", "!=": "=", "~": "!~", "!~": "~", "<=": ">", ">": "<=", ">=": "<", "<": ">=" };

const escapedForRegex = (text) => text.replace(/[\\^$.|?*+()[\]{}]/g, "\\$&");
const unescaped = (regex) => regex.replace(/\\(.)/gs, "$1");

const fieldNamed = (name) => corpus.fields.find((field) => field.name === name);

/** Among numbers and dates, a value without a digit, such as NA, stands for none. */
const namedValues = (field) =>
  field.values.filter(({ value }) => (field.kind === "text" ? value !== "" : /\d/.test(value)));

const shownValue = (value) => (value === "" ? say("(none)") : visible(value));

/** The number of a section, and the name of a file, say enough in a label, unless another has the same. */
function briefValue(field, value) {
  const essence = field === "section" ? /^\d+(?= )/ : field === "file" ? /[^/]+$/ : /^.*$/s;
  const brief = (text) => text.match(essence)?.[0] ?? text;
  const isShared = fieldNamed(field)?.values.some(
    (other) => other.value !== value && brief(other.value) === brief(value),
  );
  return isShared ? value : brief(value);
}

function readCondition(condition) {
  const [, field, operator, value] = condition.match(/^(.*?)(!=|!~|<=|>=|[=~<>])(.*)$/s) ?? [null, condition, "", ""];
  return { field, operator, value };
}

function opposite(condition) {
  const { field, operator, value } = readCondition(condition);
  return `${field}${OPPOSITES[operator]}${value}`;
}

function conditionsOf({ field, values = [], part, start, from, to, isNegated }) {
  // Spaces at its ends, or the sign of an operator, would not be read as part of a plain value.
  const isPlain = values.length === 1 && !/^[\s=~<>!]|\s$/.test(values[0]);
  const named = [
    isPlain && `${field}=${values[0]}`,
    !isPlain && values.length > 0 && `${field}~^(?:${values.map(escapedForRegex).join("|")})$`,
    part && `${field}~(?iu)${escapedForRegex(part)}`,
    start && `${field}~^${start}`,
  ].filter(Boolean);
  return [...(isNegated ? named.map(opposite) : named), from && `${field}>=${from}`, to && `${field}<=${to}`].filter(
    Boolean,
  );
}

/** The part of a choice that one condition stands for. It is empty for one that conditionsOf never writes. */
function choiceIn({ operator, value }) {
  const isNegated = operator.startsWith("!");
  const list = operator.endsWith("~") && value.match(/^\^\(\?:(.*)\)\$$/s);
  if (list) {
    const values = [...`${list[1]}|`.matchAll(/((?:\\.|[^\\|])*)\|/gs)].map((match) => unescaped(match[1]));
    return { values, isNegated };
  }
  if (operator.endsWith("~") && value.startsWith("(?iu)")) {
    return { part: unescaped(value.slice("(?iu)".length)), isNegated };
  }
  if (operator === "~" && /^\^[\d-]+$/.test(value)) {
    return { start: value.slice(1) };
  }
  const plain = { values: [value], isNegated };
  return { "=": plain, "!=": plain, ">=": { from: value }, "<=": { to: value } }[operator] ?? {};
}

const conditionsOn = (field, conditions) => conditions.filter((condition) => readCondition(condition).field === field);
const fieldsIn = (conditions) => [...new Set(conditions.map((condition) => readCondition(condition).field))];

function choiceOf(field, conditions) {
  return Object.assign({ field }, ...conditionsOn(field, conditions).map(readCondition).map(choiceIn));
}

/** The conditions on one field, in words. */
function describeChoice(field, conditions) {
  const own = conditionsOn(field, conditions);
  const choice = choiceOf(field, own);
  if (conditionsOf(choice).length !== own.length) {
    return visible(own.join(", "));
  }
  const { values, part, start, from, to, isNegated } = choice;
  const brief = (value) => directed(shortened(shownValue(briefValue(field, value)), 32));
  const listed = values?.length > 3 ? say("{0|value|values}", values.length) : values?.map(brief).join(", ");
  const parts = [
    values && (isNegated ? say("not {0}", listed) : listed),
    part && (isNegated ? say("without {0}", quoted(part)) : say("with {0}", quoted(part))),
    start,
    from && (to ? `${brief(from)} – ${brief(to)}` : say("from {0}", brief(from))),
    to && !from && say("up to {0}", brief(to)),
  ];
  return say("{0}: {1}", visible(field), parts.filter(Boolean).join(", "));
}

function describeSubset(conditions) {
  const choices = fieldsIn(conditions).map((field) => describeChoice(field, conditions));
  return choices.join("; ") || say("All documents");
}
