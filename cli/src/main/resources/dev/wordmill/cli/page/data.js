// The report's data, and how its numbers and words are shown.
// Words are users' text: they reach the page only as text nodes or canvas labels, never as markup.
"use strict";

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("data").textContent);

// Counts arrive as strings, because they may pass 2^53.
const words = report.words.map(([text, count, perMillion], index) => ({
  rank: index + 1,
  text,
  count: BigInt(count),
  perMillion,
}));

const unit = report.ngram === 1 ? "word" : `${report.ngram}-gram`;
const wholeNumbers = new Intl.NumberFormat("en");
const compactNumbers = new Intl.NumberFormat("en", { notation: "compact" });
const percentages = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

const grouped = (count) => wholeNumbers.format(BigInt(count));
const counted = (count, noun) => `${grouped(count)} ${noun}${Number(count) === 1 ? "" : "s"}`;
const percent = (part, whole) => percentages.format(Number(part) / Number(whole));
const themeColour = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`).trim();
const pageFont = () => getComputedStyle(document.body).fontFamily;

const ruler = document.createElement("canvas").getContext("2d");

/** The metrics of text in the page's font, at a size such as "bold 14px". */
function measured(text, size) {
  ruler.font = `${size} ${pageFont()}`;
  return ruler.measureText(text);
}

function shortened(text, most) {
  const characters = [...text];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : text;
}

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

function setText(id, text) {
  byId(id).textContent = text;
}
