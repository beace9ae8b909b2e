// Questions that are under way: one bar shows that the page is waiting, and lets the reader stop.

/** A quick answer should not make the bar flash. */
const PATIENCE_MILLISECONDS = 400;

const jobs = new Set();
let patience = null;

function showProgress(bar, { done, total }) {
  if (total && done > 0) {
    bar.value = done / total;
  } else {
    bar.removeAttribute("value");
  }
}

const stopJobs = () => jobs.forEach((job) => job.abort());

function showWorking() {
  const stop = elementWith("button", { type: "button", id: "stop", onclick: stopJobs }, say("Stop"));
  byId("working").replaceChildren(say("Counting…"), elementWith("progress", { ariaLabel: say("Progress") }), stop);
  byId("working").hidden = false;
}

function reportProgress(progress) {
  const bar = byId("working").querySelector("progress");
  // The questions that wait for their turn have nothing to add.
  if (bar && (progress.done > 0 || jobs.size === 1)) {
    showProgress(bar, progress);
  }
}

/**
 * Runs work(ask, signal) until it ends or the job, an AbortController, is aborted. ask(path, parameters)
 * gives a result, or throws if the job has been aborted, so no late answer reaches the screen.
 */
async function runJob(job, work) {
  jobs.add(job);
  patience ??= setTimeout(showWorking, PATIENCE_MILLISECONDS);
  try {
    return await work(async (path, parameters) => {
      const result = await askServer(path, parameters, job.signal, reportProgress);
      job.signal.throwIfAborted();
      return result;
    }, job.signal);
  } finally {
    jobs.delete(job);
    if (jobs.size === 0) {
      clearTimeout(patience);
      patience = null;
      byId("working").hidden = true;
    }
  }
}

/** What to tell the reader of a job that has failed. A fault of the page itself is thrown on. */
function reasonFor(error, job) {
  if (job.signal.aborted) {
    return say("Stopped.");
  }
  if (error instanceof Refusal) {
    return withLayout(error.message.trim());
  }
  throw error;
}
