// Chooses, groups and places the words of a network. Nothing is random, so it always looks the same.
// A link is { ends: [index, index], strength }, and links come strongest first.

/** With more links for each word than this, the picture is a tangle. */
const LINKS_PER_WORD = 1.6;

const LAYOUT_ROUNDS = 200;

const indices = (size) => [...new Array(size).keys()];

/** The strongest links, and whichever others it takes to join all that can be joined (Kruskal's tree). */
function backbone(size, links) {
  let parts = indices(size);
  let spare = Math.round((LINKS_PER_WORD - 1) * size);
  return links.filter(({ ends }) => {
    const [one, other] = ends.map((end) => parts[end]);
    if (one === other) {
      return spare-- > 0;
    }
    parts = parts.map((part) => (part === other ? one : part));
    return true;
  });
}

/** Each word's cluster, 0 for the largest. Clusters merge for as long as that raises Newman's modularity. */
function clustersOf(size, links) {
  let clusters = indices(size);
  const total = links.reduce((sum, link) => sum + link.strength, 0);
  for (;;) {
    const degrees = new Array(size).fill(0);
    const between = new Map();
    for (const { ends, strength } of links) {
      const [one, other] = ends.map((end) => clusters[end]).sort((a, b) => a - b);
      degrees[one] += strength;
      degrees[other] += strength;
      const key = one * size + other;
      between.set(key, { one, other, strength: strength + (between.get(key)?.strength ?? 0) });
    }
    const gain = ({ one, other, strength }) =>
      one === other ? 0 : strength - (degrees[one] * degrees[other]) / (2 * total);
    const [best] = [...between.values()].sort((a, b) => gain(b) - gain(a));
    if (!best || gain(best) <= 0) {
      const members = (cluster) => clusters.filter((one) => one === cluster).length;
      const bySize = [...new Set(clusters)].sort((a, b) => members(b) - members(a));
      return clusters.map((cluster) => bySize.indexOf(cluster));
    }
    clusters = clusters.map((cluster) => (cluster === best.other ? best.one : cluster));
  }
}

/** The shortest way between any two words (Floyd and Warshall). */
function distancesOf(size, links, clusters) {
  const all = indices(size);
  const distances = all.map((from) => all.map((to) => (from === to ? 0 : Infinity)));
  const degrees = all.map((word) => links.filter(({ ends }) => ends.includes(word)).length);
  for (const [one, other] of links.map((link) => link.ends)) {
    // A word with many links needs room around it, and clusters need room between them.
    const length = Math.sqrt(degrees[one] + degrees[other]) * (clusters[one] === clusters[other] ? 1 : 1.4);
    distances[one][other] = distances[other][one] = length;
  }
  for (const via of all) {
    for (const row of distances) {
      all.forEach((to) => (row[to] = Math.min(row[to], row[via] + distances[via][to])));
    }
  }
  const farthest = Math.max(...distances.flat().filter(Number.isFinite));
  return distances.map((row) => row.map((distance) => Math.min(distance, farthest + 1)));
}

/** Points whose distances are close to these: each pair in turn moves towards its own, by ever smaller steps. */
function pointsAt(distances) {
  const points = distances.map((row, index) => ({
    x: Math.sqrt(index) * Math.cos(2.4 * index),
    y: Math.sqrt(index) * Math.sin(2.4 * index),
  }));
  const firstStep = Math.max(...distances.flat()) ** 2;
  for (let round = 0; round < LAYOUT_ROUNDS; round++) {
    const step = firstStep * (0.02 / firstStep) ** (round / LAYOUT_ROUNDS);
    forEachPair(points, (one, other, from, to) => {
      const [dx, dy, wanted] = [one.x - other.x, one.y - other.y, distances[from][to]];
      const length = Math.hypot(dx, dy) || 1;
      const share = (Math.min(1, step / wanted ** 2) * (length - wanted)) / (2 * length);
      [one.x, one.y, other.x, other.y] = [
        one.x - share * dx,
        one.y - share * dy,
        other.x + share * dx,
        other.y + share * dy,
      ];
    });
  }
  return points;
}

function forEachPair(items, action) {
  for (let from = 0; from < items.length; from++) {
    for (let to = from + 1; to < items.length; to++) {
      action(items[from], items[to], from, to);
    }
  }
}

/** The points, turned so that their longest extent lies along the frame's, and stretched to fill it. */
function fittedToFrame(points, width, height) {
  const mean = (of) => points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [x0, y0] = [mean(({ x }) => x), mean(({ y }) => y)];
  const slant =
    Math.atan2(
      2 * mean(({ x, y }) => (x - x0) * (y - y0)),
      mean(({ x, y }) => (x - x0) ** 2 - (y - y0) ** 2),
    ) / 2;
  const angle = width >= height ? slant : slant + Math.PI / 2;
  // A few words stay near the middle, or they would be lost in the corners.
  const share = Math.min(0.92, Math.sqrt(points.length / 24));
  function stretched(values, length) {
    const [least, extent] = [Math.min(...values), Math.max(...values) - Math.min(...values)];
    return values.map((value) => length * (extent > 0.01 ? (1 - share) / 2 + (share * (value - least)) / extent : 0.5));
  }
  const xs = stretched(
    points.map(({ x, y }) => x * Math.cos(angle) + y * Math.sin(angle)),
    width,
  );
  const ys = stretched(
    points.map(({ x, y }) => y * Math.cos(angle) - x * Math.sin(angle)),
    height,
  );
  return xs.map((x, index) => ({ x, y: ys[index] }));
}

/** Moves boxes, each with a centre and half its width and height, until none covers another or the frame's edge. */
function separate(boxes, width, height) {
  const within = (value, margin, length) => Math.max(margin, Math.min(length - margin, value));
  for (let round = 0, hasMoved = true; hasMoved && round < LAYOUT_ROUNDS; round++) {
    hasMoved = round === 0;
    forEachPair(boxes, (one, other) => {
      const overlap = {
        x: one.halfWidth + other.halfWidth - Math.abs(one.x - other.x),
        y: one.halfHeight + other.halfHeight - Math.abs(one.y - other.y),
      };
      const side = overlap.x < overlap.y ? "x" : "y";
      if (overlap[side] > 0) {
        const push = (one[side] < other[side] ? -1 : 1) * (overlap[side] / 2 + 0.5);
        one[side] += push;
        other[side] -= push;
        hasMoved = true;
      }
    });
    boxes.forEach((box) =>
      Object.assign(box, { x: within(box.x, box.halfWidth, width), y: within(box.y, box.halfHeight, height) }),
    );
  }
}
