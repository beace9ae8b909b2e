// The text around one match, in a dialog. It is in the address, so Back closes it.

/** Bytes on each side of the match: at first, and after each "Show more". */
const REACHES = [700, 3000, 12_000, 50_000];

const PASSAGE_KEY = "passage.place";

let shownPassage = null;

function openPassage(place) {
  go({ [PASSAGE_KEY]: place });
  history.replaceState({ isVisited: true, hasViewBehind: true }, "");
}

function leavePassage() {
  if (history.state?.hasViewBehind) {
    history.back();
  } else {
    go({ [PASSAGE_KEY]: null }, { replaces: true });
  }
}

function passageParts({ file, fields, before, match, after, hasMoreBefore, hasMoreAfter }) {
  const facts = Object.entries({ file, ...fields }).filter(([, value]) => value !== "");
  const fact = ([name, value]) =>
    element("div", element("dt", visible(name)), element("dd", isolated(shortened(visible(value), 200))));
  const text = [
    `${hasMoreBefore ? "…" : ""}${withLayout(before)}`,
    element("mark", withLayout(match)),
    `${withLayout(after)}${hasMoreAfter ? "…" : ""}`,
  ];
  return [
    element("dl", ...facts.map(fact)),
    elementWith("blockquote", { dir: "auto", lang: page.language, tabIndex: 0 }, ...text),
  ];
}

function showPassage(place) {
  const body = element("div", note(say("Counting…")));
  const more = elementWith("button", { type: "button", className: "more", hidden: true }, say("Show more"));
  const dialog = openDialog("passage", say("Passage"), body, more);
  const job = new AbortController();
  async function load(step) {
    dialog.ariaBusy = "true";
    try {
      const passage = await runJob(job, (ask) => ask("passage", { place, reach: REACHES[step] }));
      body.replaceChildren(...passageParts(passage));
      more.hidden = step + 1 === REACHES.length || !(passage.hasMoreBefore || passage.hasMoreAfter);
      more.onclick = () => load(step + 1);
      const [text, mark] = [body.querySelector("blockquote"), body.querySelector("mark")];
      text.scrollTop = mark.offsetTop - text.clientHeight / 2;
    } catch (error) {
      body.replaceChildren(classed("message", element("p", reasonFor(error, job))));
    }
    dialog.ariaBusy = null;
  }
  dialog.addEventListener("close", () => {
    job.abort();
    // If the address has closed the dialog, it has changed already.
    if (shownPassage?.dialog === dialog) {
      leavePassage();
    }
  });
  load(0);
  return { place, dialog };
}

function followPassage() {
  const place = address().get(PASSAGE_KEY);
  if (place !== (shownPassage?.place ?? null)) {
    shownPassage?.dialog.close();
    shownPassage = place === null ? null : showPassage(place);
  }
}
