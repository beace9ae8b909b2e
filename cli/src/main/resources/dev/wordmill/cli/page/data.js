// The page's data, and how its numbers and words are shown.
// Words and names are users' text: they reach the page only as text nodes, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("data").textContent);

const unit = report.ngram === 1 ? "word" : `${report.ngram}-gram`;
const wholeNumbers = new Intl.NumberFormat("en");
const compactNumbers = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const percentages = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });
const scores = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

// A count past 2^53 arrives as a string.
const grouped = (count) => wholeNumbers.format(BigInt(count));
const counted = (count, noun) => `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
const percent = (part, whole) => percentages.format(Number(part) / Number(whole));
const perMillion = (count, total) => (1e6 * Number(count)) / Math.max(1, Number(total));
const capitalized = (text) => text[0].toUpperCase() + text.slice(1);

const caseFolded = (text) => text.normalize("NFKC").toLowerCase().replaceAll("’", "'");

/** A search ignores case, width and accents. The marks of Japanese and of Indian scripts are no accents. */
const folded = (text) =>
  caseFolded(text)
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");

/** Escapes what a terminal's table does, and what an SVG file cannot hold. */
function visible(text) {
  return text.replace(/(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\ufffe\uffff]/gu, (hidden) => {
    const hex = hidden.codePointAt(0).toString(16);
    return hex.length > 4 ? `\\u{${hex}}` : `\\u${hex.padStart(4, "0")}`;
  });
}

const STARTS_RIGHT_TO_LEFT =
  /^\P{L}*(?=\p{L})[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** Does for plain text what <bdi> does, with the older marks that drawing programs know too. */
const directed = (text) => (STARTS_RIGHT_TO_LEFT.test(text) ? `\u200e\u202b${text}\u202c\u200e` : text);

const quoted = (typed) => `“${directed(visible(typed.trim()))}”`;
const sentences = (...parts) => parts.filter(Boolean).join(" ");

function shortened(text, most) {
  const characters = text.match(/.\p{M}*/gsu) ?? [];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

const classed = (className, node) => Object.assign(node, { className });

function button(label, action) {
  return Object.assign(element("button", label), { type: "button", onclick: action });
}

function setText(id, text) {
  byId(id).textContent = text;
}

/** Chinese and Japanese draw the characters that they share differently, so browsers must be told. */
function languageOfHan() {
  const isCommon = (script) => listedTexts.filter((text) => script.test(text)).length > listedTexts.length / 10;
  if (isCommon(/[\p{sc=Hiragana}\p{sc=Katakana}]/u)) {
    return "ja";
  }
  return isCommon(/\p{sc=Han}/u) ? "zh" : "";
}

const listedTexts = (report.words ?? report.keywords.lists.flat()).map(([text]) => text);
const knownLanguage = report.language || languageOfHan();

/** That of the words. */
const language = knownLanguage || "en";

// Even a few Chinese words sort by pinyin.
const sortingLanguage = knownLanguage || (listedTexts.some((text) => /\p{sc=Han}/u.test(text)) ? "zh" : "en");
const collator = new Intl.Collator([sortingLanguage, "en"], { numeric: true, collation: "pinyin" });
