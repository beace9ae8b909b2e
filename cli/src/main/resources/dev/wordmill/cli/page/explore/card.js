// A card is one answer on the screen: its heading, controls, content and command, or else why it has none.

/** A saved file's address must outlive the browser's question where to put it. */
const SAVING_MILLISECONDS = 5 * 60 * 1000;

function commandLine() {
  const code = elementWith("code", { lang: "en" });
  const copy = button(say("Copy"), async () => {
    try {
      await navigator.clipboard.writeText(code.textContent);
      copy.textContent = say("Copied");
    } catch {
      // Where the browser refuses, the reader can still copy the selection.
      getSelection().selectAllChildren(code);
    }
  });
  copy.addEventListener("blur", () => (copy.textContent = say("Copy")));
  copy.title = say("Copy the command that gives this table in a terminal");
  return classed("command", element("div", code, copy));
}

class Card {
  /** What the content answers, the job that makes it, and the promise of that job's end. */
  #question = null;
  #job = null;
  #settled = Promise.resolve();

  /** The path and parameters of the whole table. */
  #table = null;

  /** Whether the last load ended without content, although nobody stopped it. */
  hasNothing = false;

  /** A promise of whether the card has anything to ask. */
  #turn = Promise.resolve(true);

  /** Adds the card to the view. */
  constructor(id, title, className = "") {
    this.id = id;
    this.heading = elementWith("h2", { id: `${id}-title` }, title);
    this.note = note();
    this.controls = classed("controls", element("div"));
    this.message = elementWith("p", { className: "message", role: "status" });
    this.content = elementWith("div", { className: "content", hidden: true });
    const parts = [
      classed("toolbar", element("div", this.heading)),
      this.note,
      this.controls,
      this.message,
      this.content,
    ];
    this.section = elementWith("section", { id: `${id}-card`, className: `card ${className}` }, ...parts);
    this.section.setAttribute("aria-labelledby", this.heading.id);
    byId("cards").append(this.section);
  }

  /** Adds a figure, which is drawn whenever the card has new content. */
  addFigure(figure) {
    this.figure = { lead: leadFromFigure, ...figure };
    this.content.append(elementWith("div", { id: figure.id, className: "chart", role: "img" }));
    addFigure(this.figure);
  }

  /** Shows the command of a result, and lets the reader save all rows of its question. */
  showCommand({ command }, path, parameters) {
    if (!this.#table) {
      this.content.append(commandLine());
      ["csv", "xlsx"].forEach((format) => addSaveButton(this.section, this.id, format, () => this.#tableFile(format)));
    }
    this.#table = { path, parameters: { ...parameters, all: "" } };
    // A line would otherwise break after the dashes of an option.
    const pieces = command.split(/(?<= )/).map((piece) => element("span", piece));
    this.content.querySelector("code").replaceChildren(...pieces);
  }

  async #tableFile(format) {
    const { path, parameters } = this.#table;
    const job = new AbortController();
    this.message.textContent = "";
    try {
      const file = await runJob(job, async (ask, signal) => {
        // Only a question without a format reports its progress.
        await ask(path, { ...parameters, limit: 1 });
        return fetched(requestOf(path, { ...parameters, format }), signal, (response) => response.blob());
      });
      const link = URL.createObjectURL(file);
      setTimeout(() => URL.revokeObjectURL(link), SAVING_MILLISECONDS);
      return link;
    } catch (error) {
      this.message.textContent = sentences(say("Nothing was saved."), reasonFor(error, job));
      return null;
    }
  }

  /** The next load waits for this promise. If it gives false, the card hides and asks nothing. */
  waitFor(turn) {
    this.#turn = turn;
  }

  /**
   * Runs fill(ask), unless the card shows this question already. A question is any JSON that changes
   * whenever the content must. If there is nothing to show, fill gives a sentence that says why.
   * The promise never fails for a reason that the card shows.
   */
  load(question, fill) {
    if (JSON.stringify(question) !== this.#question) {
      this.#question = JSON.stringify(question);
      this.#settled = this.#run(fill);
    }
    return this.#settled;
  }

  async #run(fill) {
    this.#job?.abort();
    const job = (this.#job = new AbortController());
    this.section.ariaBusy = "true";
    this.hasNothing = false;
    let excuse;
    try {
      const reason = await runJob(job, async (ask) => {
        const isWanted = await this.#turn;
        job.signal.throwIfAborted();
        this.section.hidden = !isWanted;
        return isWanted && fill(ask);
      });
      excuse = reason ? [reason] : [];
    } catch (error) {
      const again = button(say("Try again"), () => (this.#settled = this.#run(fill)));
      excuse = [reasonFor(error, job), ...(job.signal.aborted ? [" ", again] : [])];
    }
    if (job === this.#job && this.section.isConnected) {
      this.section.ariaBusy = null;
      this.hasNothing = excuse.length > 0 && !job.signal.aborted;
      this.section.classList.toggle("empty", excuse.length > 0);
      this.message.replaceChildren(...excuse);
      this.content.hidden = excuse.length > 0;
      if (this.figure && excuse.length === 0 && !this.section.hidden) {
        drawOnScreen(this.figure);
      }
    }
  }
}
