// The groups of a trend, and the counts of its words in them.

/** More groups than this make no chart that can be read, and more rows take too long to fetch. */
const MOST_TREND_GROUPS = 2000;
const MOST_TREND_ROWS = 100_000;

/** The groups, and each matching word with its count in each, the most frequent word first. */
async function askTrend(ask, query, grouping) {
  const sizes = await ask("stats", { ...grouping, limit: MOST_TREND_GROUPS });
  if (sizes.size > MOST_TREND_GROUPS) {
    throw new Refusal(
      say("This field makes {0} groups, too many for a chart. Choose another, or filter the documents.", sizes.size),
    );
  }
  const places = new Map(sizes.rows.map(([value], index) => [value, index]));
  const words = new Map();
  let result;
  for (let offset = 0; offset < (result?.size ?? 1); offset += MOST_ROWS) {
    result = await ask("trend", { q: query, ...grouping, all: "", offset, limit: MOST_ROWS });
    if (result.size > MOST_TREND_ROWS) {
      throw new Refusal(say("The pattern matches too many words for a chart."));
    }
    for (const { group, word, count } of recordsOf(result)) {
      const entry = words.get(word) ?? { ...figureWord(word), counts: sizes.rows.map(() => 0), total: 0 };
      words.set(word, entry);
      entry.counts[places.get(group)] += count;
      entry.total += count;
    }
  }
  const names = nameGroups(
    sizes.rows.map(([value]) => [value]),
    [{ by: grouping.by, isPath: ["file", "folder"].includes(grouping.by), hasPattern: grouping["by-pattern"] }],
  );
  const groups = recordsOf(sizes).map((row, index) => ({
    ...names[index],
    value: row.group,
    isUnnamed: row.group === "",
    read: row.words,
  }));
  return { result, groups, words: [...words.values()].sort((one, other) => other.total - one.total) };
}

/** A section's title starts with its number, which alone can lie on a scale. */
function withSectionNumbers(groups) {
  const numbers = groups.map((group) => group.name.match(/^\d+(?= )/)?.[0] ?? group.tick.label);
  return new Set(numbers).size < groups.length
    ? groups
    : groups.map((group, index) => ({ ...group, tick: { ...group.tick, label: numbers[index] } }));
}

/** The groups and the words again, in the order of the height that these counts have in the groups. */
function highestFirst(groups, words, counts, isRate) {
  const height = (index) => (isRate ? perMillion(counts[index], groups[index].read) : counts[index]);
  const order = [...groups.keys()].sort((one, other) => height(other) - height(one));
  const reordered = (values) => order.map((index) => values[index]);
  return { groups: reordered(groups), words: words.map((word) => ({ ...word, counts: reordered(word.counts) })) };
}
