// The words of all groups together: their figures and their table.

const words = (report.words ?? []).map(([text, count], index) => ({
  rank: index + 1,
  text: visible(text),
  count: BigInt(count),
}));

/** For a figure. The entries of a list that never occur are only in the table. */
const mostFrequent = (most) => words.slice(0, most).filter((word) => word.count > 0);

const isFiltered = report.filters !== "" && (report.isChosenList || report.occurrences !== report.total);

function addWordTable() {
  const isWhole = words.length >= report.distinct;
  const whole = isFiltered && !report.hasCategories ? `All ${unit}s that the filters left` : `All ${plural(rowNoun)}`;
  setText("words-title", isWhole ? whole : `The top ${counted(words.length, rowNoun)}`);
  setText("words-note", `Per million is relative to the ${counted(report.total, unit)} read, before any filter.`);

  const rate = (word) => perMillion(word.count, report.total);
  const lowestRate = rate(words.findLast((word) => word.count > 0));
  const unlisted = `The table has only the first ${grouped(words.length)} of ${counted(report.distinct, rowNoun)}; -n lists more.`;
  const missing = (found) => {
    if (!isWhole) {
      return sentences(unlisted, found === 0 && isFiltered && leftOut());
    }
    if (found > 0 || report.isChosenList) {
      return found > 0 ? "" : "Only the entries of the list were counted.";
    }
    return isFiltered ? absentOrFiltered() : "It does not occur in what was counted.";
  };

  addTable("words", {
    noun: rowNoun,
    columns: [
      { ...numberColumn("Rank", (word) => word.rank), direction: 1 },
      textColumn(capitalized(rowNoun), (word) => word.text),
      numberColumn("Count", (word) => word.count),
      numberColumn("Per million", rate, rateFormat(lowestRate)),
    ],
    searched: (word) => word.text,
    share: (word) => Number(word.count) / Number(words[0].count),
    missing,
    printedRows: 100,
  })(words);
}

function addWords() {
  byId("vocabulary").hidden = false;
  byId("words").hidden = false;
  addBars();
  // A list's curve and lengths describe the list and not the text, and a short list's cloud repeats its bars.
  if (!report.isChosenList || mostFrequent(MOST_BARS + 1).length > MOST_BARS) {
    addCloud();
  } else {
    byId("frequent").closest("section").classList.add("wide");
  }
  if (!report.isChosenList) {
    addCurve();
    addLengths();
  }
  addWordTable();
}
