// Shows, saves and prints figures. A figure is an object with:
//   id             of its element, and the end of its files' names
//   draw(frame)    fills frame.box with one <svg> of frame.width by frame.height
//   describe()     its content in words, for screen readers
//   height()       if its content decides that
// On the screen, a figure whose page has a view for each word also has lead(link, word), which makes
// a link lead there. The frame passes it on.
// A saved or printed picture is drawn anew, in a light frame whose size is not the screen's.

/** Fonts of equal widths, one of which every system has, so that a saved SVG keeps its layout. */
const FIGURE_FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif";

/** The shape of a slide, at a size at which the letters can be read on one. */
const PICTURE = { width: 768, height: 432, margin: 16, pixelsPerUnit: 3 };

const figures = [];
const ruler = element("canvas").getContext("2d");

/** The metrics of text in a figure, at a size such as "bold 14px". */
function measured(text, size = "14px") {
  ruler.lang = page.language;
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

/** Parts of a figure, as a link to their word. The keyboard reaches the same word in a table. */
const linked = (nodes, word, lead) => lead(svgElement("a", { tabindex: -1 }, ...nodes), word);

function frameOf(box, width, height) {
  const style = getComputedStyle(box);
  return { box, width, height, colour: (name) => style.getPropertyValue(`--${name}`).trim() };
}

function drawOnScreen(figure) {
  const box = byId(figure.id);
  box.setAttribute("aria-label", figure.describe());
  box.lang = page.language;
  box.style.height = figure.height ? `${figure.height()}px` : "";
  if (box.clientWidth > 0) {
    figure.draw({ ...frameOf(box, box.clientWidth, box.clientHeight), lead: figure.lead });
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
    svgElement("title", {}, `${titleOf(figure)}: ${page.title}`),
    svgElement("rect", { width, height, fill: "#ffffff" }),
    svgElement("g", { transform: `translate(${margin} ${margin})` }, ...content),
  );
  picture.setAttributeNS("http://www.w3.org/XML/1998/namespace", "xml:lang", page.language);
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

function addFigure(figure) {
  const box = byId(figure.id);
  box.closest("section").hidden = false;
  for (const [suffix, encode] of Object.entries({ png: asPng, svg: asSvg })) {
    addSaveButton(box.closest("section"), figure.id, suffix, () => encode(pictureOf(figure)));
  }
  box.after(classed("printed", element("div")));
  figures.push(figure);
}

const drawFigures = () => figures.forEach(drawOnScreen);

/** For a page that is about to replace its content. */
function removeFigures() {
  figures.splice(0).forEach((figure) => echarts.dispose(byId(figure.id)));
}

// Paper has a width that no script is told, so it gets pictures, which scale.
addEventListener("beforeprint", () => {
  figures.forEach((figure) => byId(figure.id).nextElementSibling.replaceChildren(pictureOf(figure)));
});
