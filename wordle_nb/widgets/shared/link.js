// Gets each action to Python once and in order, and says so when Python does not answer.

const PATIENCE = 800; // ms before the first repeat; it doubles, up to the longest
const LONGEST_PAUSE = 5000;
export const NOTICES = {
  live: "",
  waiting: "Waiting for the kernel… Your input is kept.",
  silent:
    "Still waiting. If a cell is running or the connection is down, your input is kept. If the kernel was restarted, choose Run All Cells in the Run menu.",
  gone: "The kernel was restarted or stopped, so this no longer answers. Choose Run All Cells in the Run menu.",
};

/**
 * Actions are numbered, and repeated until the view carries their receipt; Python skips a number
 * that it has seen. `onStatus` hears one of the keys of NOTICES.
 */
export function openLink(model, onStatus) {
  const sender = Math.random().toString(36).slice(2); // two views may share one model
  const outbox = [];
  let held = null;
  let [sent, repeats, gone, timer] = [0, 0, false, null];

  function post(message) {
    try {
      model.send(message);
    } catch {
      gone = true; // Jupyter throws once the widget's kernel is no more
    }
  }

  function watch() {
    const stalled = outbox.length > 0 && repeats > 0;
    const waiting = repeats < 4 ? "waiting" : "silent";
    const status = gone ? "gone" : stalled ? waiting : "live";
    queueMicrotask(() => onStatus(status)); // the caller may be halfway through taking in a view
    // While the engine works, its result could be lost with the connection.
    if (gone || timer || !(outbox.length || model.get("view").thinking)) return;
    timer = setTimeout(repeat, Math.min(PATIENCE * 2 ** repeats, LONGEST_PAUSE));
  }

  function repeat() {
    [timer, repeats] = [null, repeats + 1];
    (outbox.length ? outbox : [{ type: "sync" }]).forEach(post);
    watch();
  }

  function pause() {
    clearTimeout(timer);
    [timer, repeats] = [null, 0];
  }

  /** Returns the action's number, which its reply will have. */
  function send(action) {
    release();
    if (!outbox.length) pause();
    outbox.push({ ...action, sender, number: ++sent });
    post(outbox.at(-1));
    watch();
    return sent;
  }

  /** For an action made at every keystroke: while one is on its way, only the newest follows it. */
  function sendLatest(action) {
    if (held?.type !== action.type) release();
    held = action;
    if (!outbox.length) release();
  }

  function release() {
    const action = held;
    held = null;
    if (action) send(action);
  }

  /** The actions that `view` is the first to answer, in order, each with its `refusal` or "". */
  function repliesIn(view) {
    const { done = 0, refusals = {} } = view.receipts[sender] ?? {};
    const answered = outbox.splice(0, outbox.filter(({ number }) => number <= done).length);
    if (answered.length) pause();
    if (!outbox.length) release();
    watch();
    return answered.map((action) => ({ ...action, refusal: refusals[action.number] ?? "" }));
  }

  // Jupyter announces a restart just before it cuts the widget off, so look a moment later.
  const probe = () => {
    pause();
    timer = setTimeout(repeat, PATIENCE);
  };

  function start() {
    model.on("comm_live_update", probe);
    post({ type: "sync" });
  }

  function close() {
    pause();
    model.off("comm_live_update", probe);
  }
  return { start, close, send, sendLatest, unanswered: () => [...outbox], repliesIn };
}
