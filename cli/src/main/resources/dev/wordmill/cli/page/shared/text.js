// How numbers, users' words and the page's own sentences are written.
"use strict";

/** What each page says of itself: its title, for saved files, and the language of the words that it shows. */
const page = { title: "", language: "en" };

const wholeNumbers = new Intl.NumberFormat("en");
const compactNumbers = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 4 });
const scores = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

// A count past 2^53 arrives as a string.
const grouped = (count) => wholeNumbers.format(BigInt(count));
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

/** Chinese has no space after a full stop. */
const sentences = (...parts) =>
  parts.filter(Boolean).reduce((text, part) => (/(^|。)$/.test(text) ? text + part : `${text} ${part}`), "");

function shortened(text, most) {
  const characters = text.match(/.\p{M}*/gsu) ?? [];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

/** Has as many decimals as give the lowest rate three digits, like the table of top. */
function rateFormat(lowest) {
  const decimals = Math.max(0, 2 - Math.floor(Math.log10(lowest)));
  return new Intl.NumberFormat("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals }).format;
}

/** From English to the reader's language. It stays empty for a reader of English. */
const translations = new Map();

/** A sentence in the reader's language. {0} is the first value, and {0|word|words} is a count with its noun. */
function say(english, ...values) {
  return (translations.get(english) ?? english).replace(/\{(\d)(?:\|(.*?)\|(.*?))?\}/g, (slot, at, one, many) => {
    const shown = typeof values[at] === "string" ? values[at] : grouped(values[at]);
    return one ? `${shown} ${Number(values[at]) === 1 ? one : many}` : shown;
  });
}
