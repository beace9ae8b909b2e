// Asks the server. An answer is JSON Lines: reports of progress, and then a result or an error.

/** The most rows that the server sends at once. */
const MOST_ROWS = 5000;

const MOST_KEPT_ANSWERS = 40;

/** What was read: the answer to "corpus". */
let corpus = null;

/** The corpus never changes, so Back, or another look at the same rows, needs no new question. */
const keptAnswers = new Map();

/** Its message is for the reader. */
class Refusal extends Error {}

/** A parameter is a value, a list of values, or null. */
const requestOf = (path, parameters) => `${path}?${changed("", parameters)}`;

function serverIsGone() {
  const message = say(
    "wordmill is no longer running. Start it again in the terminal, and open the new address that it prints.",
  );
  setText("gone", message);
  byId("gone").hidden = false;
  return new Refusal(say("There is no answer, because wordmill has stopped."));
}

/** Runs read(response). Whatever fails on the way, unless the reader stopped it, means that the server has gone. */
async function fetched(request, signal, read) {
  try {
    const response = await fetch(request, { signal });
    if (response.status === 400) {
      throw new Refusal(await response.text());
    }
    if (!response.ok) {
      throw serverIsGone();
    }
    byId("gone").hidden = true;
    return await read(response);
  } catch (error) {
    throw error instanceof Refusal || signal?.aborted ? error : serverIsGone();
  }
}

async function readResult(response, onProgress) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let [unfinished, last] = ["", {}];
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop();
    last = lines.length > 0 ? JSON.parse(lines.at(-1)) : last;
    if (last.progress) {
      onProgress(last.progress);
    }
  }
  if (last.result) {
    return last.result;
  }
  throw last.error ? new Refusal(last.error) : serverIsGone();
}

async function askServer(path, parameters, signal, onProgress) {
  const request = requestOf(path, parameters);
  const result =
    keptAnswers.get(request) ?? (await fetched(request, signal, (response) => readResult(response, onProgress)));
  keptAnswers.delete(request);
  keptAnswers.set(request, result);
  if (keptAnswers.size > MOST_KEPT_ANSWERS) {
    keptAnswers.delete(keptAnswers.keys().next().value);
  }
  return result;
}

/** A result's rows as objects, by the keys of its columns. */
function recordsOf({ columns, rows, ranks, anchors }) {
  return rows.map((row, index) => ({
    ...Object.fromEntries(columns.map((key, at) => [key, row[at]])),
    // A field may have any name, even that of another column.
    group: row[0],
    rank: ranks[index],
    anchor: anchors?.[index],
  }));
}
