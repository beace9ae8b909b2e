// The word cloud. Each word, largest first, takes the first free place on a spiral from the centre.
// Nothing is random, so a report always looks the same.

const MOST_CLOUD_WORDS = 100;
const SMALLEST_FONT = 11;
const CLOUD_GAP = 2;

/** The most of the picture that the words' boxes may cover. */
const CLOUD_DENSITY = 0.62;

/** Each word with its weight from 0 to 1, and the box of its ink at a font size of 1. */
function measureCloud(candidates) {
  // Logarithms, so that one very frequent word does not make all the others tiny.
  const scale = (word) => Math.log(Number(word.count));
  const [most, least] = [scale(candidates[0]), scale(candidates[candidates.length - 1])];
  return candidates.map((word) => {
    const text = shortened(word.text, 28);
    const metrics = measured(text, "bold 100px");
    return {
      word,
      text,
      weight: most > least ? ((scale(word) - least) / (most - least)) ** 1.7 : 1,
      width: Math.max(0.3, metrics.width / 100),
      ascent: Math.max(0.5, metrics.actualBoundingBoxAscent / 100),
      descent: Math.max(0.05, metrics.actualBoundingBoxDescent / 100),
    };
  });
}

function sizeBoxes(items, largestFont, width) {
  return items.map((item) => {
    const wanted = SMALLEST_FONT + (largestFont - SMALLEST_FONT) * item.weight;
    const font = Math.min(wanted, (0.9 * width) / item.width);
    const margin = CLOUD_GAP + 0.04 * font;
    return {
      item,
      font,
      halfWidth: (item.width * font) / 2 + 1.5 * margin,
      halfHeight: ((item.ascent + item.descent) * font) / 2 + margin,
    };
  });
}

/** Sets the box's centre, relative to the picture's. False if there is no room. */
function place(box, placed, width, height) {
  const isClear = (x, y) => (other) =>
    Math.abs(x - other.x) >= box.halfWidth + other.halfWidth ||
    Math.abs(y - other.y) >= box.halfHeight + other.halfHeight;
  const start = 2.4 * placed.length;
  for (let angle = 0, radius = 0; radius < 1.25; radius = angle / 400) {
    const x = (radius * Math.cos(start + angle) * width) / 2;
    const y = (radius * Math.sin(start + angle) * height) / 2;
    const isInside = Math.abs(x) + box.halfWidth <= width / 2 && Math.abs(y) + box.halfHeight <= height / 2;
    if (isInside && placed.every(isClear(x, y))) {
      Object.assign(box, { x, y });
      return true;
    }
    angle += 0.02 / Math.max(radius, 0.05);
  }
  return false;
}

/** Places words until one does not fit, so that no word is missing while a rarer one shows. */
function placeAll(boxes, width, height) {
  const placed = [];
  for (const box of boxes) {
    if (!place(box, placed, width, height)) {
      break;
    }
    placed.push(box);
  }
  return placed;
}

/** Finds the largest letters at which all the words fit, or else drops the rarest. */
function layOutCloud(items, width, height) {
  for (let font = Math.min(96, height / 4); ; font *= 0.95) {
    const boxes = sizeBoxes(items, font, width);
    const area = boxes.reduce((sum, box) => sum + 4 * box.halfWidth * box.halfHeight, 0);
    const isLastTry = font < 2 * SMALLEST_FONT;
    if (isLastTry || area <= CLOUD_DENSITY * width * height) {
      const placed = placeAll(boxes, width, height);
      if (isLastTry || placed.length === boxes.length) {
        return placed;
      }
    }
  }
}

function svgElement(tag, attributes, ...children) {
  const node = document.createElementNS(byId("cloud").namespaceURI, tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.append(...children);
  return node;
}

function drawCloud() {
  const cloud = byId("cloud");
  const { width, height } = cloud.getBoundingClientRect();
  const most = Math.max(1, Math.min(MOST_CLOUD_WORDS, Math.floor((width * height) / 2200)));
  const boxes = layOutCloud(measureCloud(words.slice(0, most)), width, height);
  cloud.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
  cloud.replaceChildren(
    ...boxes.map(({ item, font, x, y }) =>
      svgElement(
        "text",
        {
          x,
          y: y + ((item.ascent - item.descent) * font) / 2,
          "font-size": font,
          class: item.weight > 0.66 ? "major" : item.weight > 0.2 ? "middle" : "minor",
        },
        item.text,
        svgElement("title", {}, grouped(item.word.count)),
      ),
    ),
  );
  setText("cloud-note", boxes.length > 1 ? `The top ${boxes.length}. Larger is more frequent.` : `The top ${unit}.`);
}
