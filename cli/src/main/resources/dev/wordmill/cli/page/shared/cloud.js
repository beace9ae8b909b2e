// The word cloud. Each word, largest first, takes the first free place on a spiral from the centre.
// Nothing is random, so a cloud always looks the same.

const MOST_CLOUD_WORDS = 100;
const SMALLEST_FONT = 11;

/** A long phrase is cut to fit at this size, so that the largest letters need never be smaller. */
const LEAST_LARGEST_FONT = 20;

/** The most of the picture's width that a word may take. */
const WIDEST_WORD = 0.88;

const CLOUD_GAP = 2;

/** The most of the picture that the words' boxes may cover. */
const CLOUD_DENSITY = 0.62;

/** Each word with its weight from 0 to 1, and the box of its ink at a font size of 1. */
function measureCloud(candidates, width) {
  // Logarithms, so that one very frequent word does not make all the others tiny.
  const scale = (word) => Math.log(Number(word.count));
  const [most, least] = [scale(candidates[0]), scale(candidates[candidates.length - 1])];
  return candidates.map((word) => {
    const text = fitted(word.text, WIDEST_WORD * width, `bold ${LEAST_LARGEST_FONT}px`);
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

function sizeBoxes(items, largestFont) {
  return items.map((item) => {
    const font = SMALLEST_FONT + (largestFont - SMALLEST_FONT) * item.weight;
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
  // All words shrink if one is too wide: alone, it would look rarer than it is.
  const allowedBy = (item) => SMALLEST_FONT + ((WIDEST_WORD * width) / item.width - SMALLEST_FONT) / item.weight;
  for (let font = Math.min(height / 3, ...items.map(allowedBy)); ; font *= 0.95) {
    const boxes = sizeBoxes(items, font);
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

/** What takes the clicks for a word. A text's own box is as high as its font, and covers its neighbours. */
function targetOf({ item, x, y, halfWidth, halfHeight }, width, height) {
  const [left, top] = [width / 2 + x - halfWidth, height / 2 + y - halfHeight];
  const box = { x: left, y: top, width: 2 * halfWidth, height: 2 * halfHeight, fill: "transparent" };
  return svgElement("rect", box, svgElement("title", {}, grouped(item.word.count)));
}

/** The words have a text and a count above 0, and the most frequent is first. */
function drawCloud({ box, width, height, colour, lead }, words) {
  const most = Math.max(1, Math.min(MOST_CLOUD_WORDS, Math.floor((width * height) / 2200)));
  const candidates = words.slice(0, most);
  const texts = layOutCloud(measureCloud(candidates, width), width, height).map((placed) => {
    const { item, font, x, y } = placed;
    const text = svgElement(
      "text",
      {
        x: (width / 2 + x).toFixed(1),
        y: (height / 2 + y + ((item.ascent - item.descent) * font) / 2).toFixed(1),
        "font-size": font.toFixed(1),
        fill: colour(item.weight > 0.66 ? "contrast" : item.weight > 0.2 ? "accent" : "muted"),
      },
      item.text,
      svgElement("title", {}, grouped(item.word.count)),
    );
    return lead ? linked([text, targetOf(placed, width, height)], item.word, lead) : text;
  });
  const style = { "font-family": FIGURE_FONT, "font-weight": "bold", "text-anchor": "middle" };
  box.replaceChildren(svgElement("svg", { width, height }, svgElement("g", style, ...texts)));
}
