// Shows, saves and prints figures. A figure is an object with:
//   id             of its element, and the end of its files' names
//   draw(frame)    fills frame.box with one <svg> of frame.width by frame.height
//   describe()     its content in words, for screen readers
//   height()       if its content decides that
// A saved or printed picture is drawn anew, in a light frame whose size is not the screen's.

const SVG = "http://www.w3.org/2000/svg";

/** Fonts of equal widths, one of which every system has, so that a saved SVG keeps its layout. */
const FIGURE_FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";

/** The shape of a slide, at a size at which the letters can be read on one. */
const PICTURE = { width: 768, height: 432, margin: 16, pixelsPerUnit: 3 };

const figures = [];
const ruler = Object.assign(element("canvas").getContext("2d"), { lang: language });

/** The metrics of text in a figure, at a size such as "bold 14px". */
function measured(text, size = "14px") {
  ruler.font = `${size} ${FIGURE_FONT}`;
  return ruler.measureText(text);
}

const widest = (texts, size) => Math.max(0, ...texts.map((text) => measured(text, size).width));

/** Users' text as a label: all of it, or as much as fits in so many pixels. */
function fitted(text, pixels, size) {
  let label = text;
  for (let most = Math.min(120, text.length); most > 1 && measured(label, size).width > pixels; most--) {
    label = shortened(text, most);
  }
  // ECharts keys an object by label, where a word such as __proto__ would do harm.
  return label in Object.prototype ? `${label}\u200e` : directed(label);
}

function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS(SVG, tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.append(...children);
  return node;
}

function frameOf(box, width, height) {
  const style = getComputedStyle(box);
  return { box, width, height, colour: (name) => style.getPropertyValue(`--${name}`).trim() };
}

function drawOnScreen(figure) {
  const box = byId(figure.id);
  box.setAttribute("aria-label", figure.describe());
  box.style.height = figure.height ? `${figure.height()}px` : "";
  if (box.clientWidth > 0) {
    figure.draw(frameOf(box, box.clientWidth, box.clientHeight));
  }
}

/** The figure on white, as an <svg> that needs nothing of this page. */
function pictureOf(figure) {
  const { margin } = PICTURE;
  const inner = { width: PICTURE.width - 2 * margin, height: figure.height?.() ?? PICTURE.height - 2 * margin };
  const box = document.body.appendChild(classed("paper", element("div")));
  figure.draw(frameOf(box, inner.width, inner.height));
  const content = [...box.querySelector("svg").cloneNode(true).children];
  echarts.dispose(box);
  box.remove();

  const [width, height] = [inner.width + 2 * margin, inner.height + 2 * margin];
  const picture = svgElement(
    "svg",
    { width, height, viewBox: `0 0 ${width} ${height}` },
    svgElement("title", {}, `${titleOf(figure)}: ${pageTitle()}`),
    svgElement("rect", { width, height, fill: "#ffffff" }),
    svgElement("g", { transform: `translate(${margin} ${margin})` }, ...content),
  );
  picture.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:lang", language);
  picture.querySelectorAll("text[dominant-baseline]").forEach(setOnBaseline);
  return picture;
}

/** ECharts places text by its middle, which not every program that opens SVG can do. */
function setOnBaseline(text) {
  text.removeAttribute("dominant-baseline");
  text.setAttribute("y", Number(text.getAttribute("y")) + 0.35 * parseFloat(text.style.fontSize));
}

const titleOf = (figure) => byId(figure.id).closest("section").querySelector("h2").textContent;

/** This and asPng give a file as a data: address. */
function asSvg(picture) {
  const text = `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(picture)}\n`;
  return `data:image/svg+xml,${encodeURIComponent(text)}`;
}

async function asPng(picture) {
  const image = new Image();
  image.src = asSvg(picture);
  await image.decode();
  const [width, height] = [image.width, image.height].map((side) => side * PICTURE.pixelsPerUnit);
  const canvas = Object.assign(element("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  // Not toBlob, which waits until the browser is idle: that may take seconds.
  return canvas.toDataURL("image/png");
}

async function save(figure, suffix, encode) {
  const name = pageTitle().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const link = element("a");
  link.download = `${[...name.join("-")].slice(0, 40).join("") || "wordmill"}-${figure.id}.${suffix}`;
  link.href = await encode(pictureOf(figure));
  link.click();
}

function addFigure(figure) {
  const box = byId(figure.id);
  box.closest("section").hidden = false;
  const buttons = Object.entries({ png: asPng, svg: asSvg }).map(([suffix, encode]) => {
    const saver = button(suffix.toUpperCase(), () => save(figure, suffix, encode));
    saver.id = `${figure.id}-${suffix}`;
    saver.title = `Save “${titleOf(figure)}” as ${suffix.toUpperCase()}`;
    saver.setAttribute("aria-label", saver.title);
    return saver;
  });
  box
    .closest("section")
    .querySelector("h2")
    .after(classed("save", element("div", "Save", ...buttons)));
  box.after(classed("printed", element("div")));
  box.lang = language;
  figures.push(figure);
}

// Paper has a width that no script is told, so it gets pictures, which scale.
addEventListener("beforeprint", () => {
  figures.forEach((figure) => byId(figure.id).nextElementSibling.replaceChildren(pictureOf(figure)));
});
