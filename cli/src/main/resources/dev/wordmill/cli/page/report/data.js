// The data of the report, and what its words are called.

const report = JSON.parse(byId("data").textContent);

/** What was read, and what a row of the result is. */
const unit = report.ngram === 1 ? "word" : `${report.ngram}-gram`;
const rowNoun = report.hasCategories ? "category" : unit;

const percentages = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const plural = (noun) => `${noun.replace(/y$/, "ie")}s`;
const counted = (count, noun) => `${grouped(count)} ${Number(count) === 1 ? noun : plural(noun)}`;
const percent = (part, whole) => percentages.format(Number(part) / Number(whole));

/** Chinese and Japanese draw the characters that they share differently, so browsers must be told. */
function languageOfHan(texts) {
  const isCommon = (script) => texts.filter((text) => script.test(text)).length > texts.length / 10;
  if (isCommon(/[\p{sc=Hiragana}\p{sc=Katakana}]/u)) {
    return "ja";
  }
  return isCommon(/\p{sc=Han}/u) ? "zh" : "";
}

const listedTexts = (report.words ?? report.keywords.lists.flat()).map(([text]) => text);
const knownLanguage = report.language || languageOfHan(listedTexts);
page.language = knownLanguage || "en";

// Even a few Chinese words sort by pinyin.
const sortingLanguage = knownLanguage || (listedTexts.some((text) => /\p{sc=Han}/u.test(text)) ? "zh" : "en");
const collator = new Intl.Collator([sortingLanguage, "en"], { numeric: true, collation: "pinyin" });
