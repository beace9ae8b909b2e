// Makes elements. Words and names are users' text: they reach a page only as text nodes, never as markup.

const SVG = "http://www.w3.org/2000/svg";

const byId = (id) => document.getElementById(id);

function element(tag, ...children) {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
}

const classed = (className, node) => Object.assign(node, { className });
const elementWith = (tag, properties, ...children) => Object.assign(element(tag, ...children), properties);

/** Users' text, in its own direction and language. */
const isolated = (text) => elementWith("bdi", { lang: page.language }, text);

function button(label, action) {
  return elementWith("button", { type: "button", onclick: action }, label);
}

function setText(id, text) {
  byId(id).textContent = text;
}

function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.append(...children);
  return node;
}
