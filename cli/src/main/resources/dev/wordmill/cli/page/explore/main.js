// Waits for the corpus, and then shows the view that the address names.
// A view is a function that adds its cards, and gives a function that loads them for the present address.

const VIEWS = { words: openWordsView, word: openWordView, compare: openCompareView, network: openNetworkView };

let shownView = { identity: null, load: null };

function viewName() {
  const name = address().get("view");
  return Object.hasOwn(VIEWS, name) && (name !== "word" || address().get("q")) ? name : "words";
}

/** Starts a view with its heading, and gives the line under that. */
function showHeading(title) {
  const summary = Object.assign(note(), { id: "summary" });
  const heading = classed("heading", element("div", elementWith("h1", { tabIndex: -1 }, isolated(title)), summary));
  byId("view").replaceChildren(heading, elementWith("div", { id: "cards", className: "findings" }));
  document.title = sentences(title, corpus && `· ${visible(corpus.title)}`);
  return summary;
}

function followAddress() {
  const identity = JSON.stringify([viewName(), address().get("q")]);
  if (identity !== shownView.identity) {
    const isFirst = shownView.identity === null;
    stopJobs();
    removeFigures();
    byId("subset")?.close();
    // Files that are saved from the view of a word have it in their names.
    page.title = visible(
      sentences(corpus.title, viewName() === "word" && (categoryOf(address().get("q")) ?? address().get("q"))),
    );
    shownView = { identity, load: VIEWS[viewName()]() };
    if (!isFirst) {
      // After Back, the browser scrolls to where the reader was.
      document.querySelector("h1").focus({ preventScroll: true });
      if (!history.state?.isVisited) {
        scrollTo(0, 0);
      }
    }
  }
  history.replaceState({ ...history.state, isVisited: true }, "");
  updateFollowers();
  shownView.load();
  followPassage();
}

/** Shows how far the reading has come, and gives the corpus, or null if there will be none. */
async function awaitCorpus() {
  const status = showHeading(say("Reading your texts…"));
  const bar = elementWith("progress", { id: "reading", ariaLabel: say("Progress") });
  const hint = note(say("This is done only once. To stop, press Ctrl-C in the terminal."));
  byId("view").append(bar, hint);
  byId("view").className = "reading";
  const size = (bytes) =>
    bytes < 1e6 ? `${grouped(Math.round(bytes / 1e3))} kB` : `${grouped(Math.round(bytes / 1e6))} MB`;
  try {
    const result = await askServer("corpus", {}, null, (progress) => {
      showProgress(bar, progress);
      status.textContent = progress.total
        ? say("{0} of {1}", size(progress.done), size(progress.total))
        : size(progress.done);
    });
    byId("view").className = "";
    return result;
  } catch (error) {
    showHeading(say("The texts could not be read")).textContent = reasonFor(error, new AbortController());
    return null;
  }
}

async function start() {
  const readers = navigator.languages.find((tag) => /^(en|zh)\b/i.test(tag)) ?? "en";
  if (/^zh/i.test(readers)) {
    Object.entries(CHINESE).forEach(([english, chinese]) => translations.set(english, chinese));
    document.documentElement.lang = "zh-CN";
  }
  setText(
    "credit",
    say("Counted by wordmill, on this computer. Charts by Apache ECharts, under the Apache License 2.0."),
  );
  followScreen();
  corpus = await awaitCorpus();
  if (corpus) {
    page.language = corpus.stopWords.chosen.find((tag) => ["ja", "ko", "zh"].includes(tag)) ?? "en";
    addTopBar();
    addEventListener("popstate", followAddress);
    followAddress();
  }
}

start();
