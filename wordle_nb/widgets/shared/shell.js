// What surrounds every widget: its link to Python, its notices, its keys and its common buttons.

import { h, patch } from "./draw.js";
import { watchKeys } from "./keys.js";
import { NOTICES, openLink } from "./link.js";
import { button, paragraphs } from "./parts.js";

const ASK_AGAIN = 2000; // ms; a view that was sent just as the widget opened can be lost
// Half-typed input, by storage key. Running a cell again loads this module anew, so the page holds it.
const DRAFTS = Symbol.for("wordle_nb drafts");

/** What a widget is given to draw itself with. */
class Shell {
  model;
  root = null; // the widget's outermost element, once it is drawn
  refusal = ""; // why the last action that Python answered was refused
  #parent;
  #name;
  #link;
  #linkStatus = "live";
  #keys;
  #widget;
  #isRevealed = false;
  #isDrawing = false;
  #isStale = false; // whether something has changed since the drawing began

  constructor(model, parent, name, build) {
    [this.model, this.#parent, this.#name] = [model, parent, name];
    this.#link = openLink(model, (status) => {
      if (status === this.#linkStatus) return;
      this.#linkStatus = status;
      if (this.root) this.redraw();
    });
    this.send = this.#link.send;
    this.sendLatest = this.#link.sendLatest;
    this.unanswered = this.#link.unanswered;
    this.#widget = build(this);
    const isTyping = this.#widget.isTyping ?? (({ target }) => target.type === "text" && target.value);
    this.#keys = watchKeys(parent, isTyping);
    this.isOurs = this.#keys.isOurs;
    this.#link.start();
  }

  get view() {
    return this.model.get("view");
  }

  /** An object for half-typed input. The same one comes back when the cell is run again. */
  draft(name, initial) {
    if (!this.view.storageKey) return initial;
    globalThis[DRAFTS] ??= {};
    const key = `${this.view.storageKey} ${name}`;
    globalThis[DRAFTS][key] ??= initial;
    return globalThis[DRAFTS][key];
  }

  /** Put the focus where typing belongs. */
  focus(selector = this.#widget.focusOn) {
    (selector ? this.root.querySelector(selector) : this.root)?.focus({ preventScroll: true });
  }

  /** Python has sent a view. */
  receive() {
    const replies = this.#link.repliesIn(this.view);
    this.refusal = replies.at(-1)?.refusal ?? this.refusal;
    this.#widget.receive?.(replies);
    this.redraw();
    this.#widget.afterReceive?.(replies);
  }

  redraw() {
    this.#isStale = true;
    if (this.#isDrawing) return; // removing a field blurs it, and its handler may ask for a drawing
    this.#isDrawing = true;
    try {
      while (this.#isStale) this.#draw();
    } finally {
      this.#isDrawing = false;
    }
  }

  #draw() {
    this.#isStale = false;
    const { view } = this;
    const hadFocus = this.root?.contains(document.activeElement);
    const { attributes = {}, children } = this.#widget.draw(view);
    const common = {
      role: "group",
      "aria-label": `Wordle ${this.#name}`,
      "data-link": this.#linkStatus,
      class: { "wn-contrast": view.contrast, "wn-thinking": view.thinking, ...attributes.class },
      style: `--wn-length:${view.length};${attributes.style ?? ""}`,
    };
    const notices = [
      h("div.wn-notice", { "aria-live": "assertive" }, NOTICES[this.#linkStatus]),
      h("div.wn-notes", { role: "status" }, paragraphs(view.notes)),
    ];
    patch(this.#parent, h(`div.wn.wn-${this.#name}`, { ...attributes, ...common }, notices, children));
    this.root = this.#parent.firstElementChild;
    // The next masked word has to be asked for anew.
    this.#isRevealed &&= Boolean(this.root.querySelector(".wn-masked"));
    // Left on an element that has gone, the focus would hand keys to the notebook.
    const focused = document.activeElement;
    if (hadFocus && !(this.root.contains(focused) && focused.getClientRects().length)) this.focus();
  }

  /** Draw a text from Python: a string, a masked word as `{ word, mask }`, or a list of those. */
  text(text) {
    if (Array.isArray(text)) return text.map((part) => this.text(part));
    return text?.mask ? h("span.wn-masked", {}, this.#isRevealed ? text.word : text.mask) : text;
  }

  /** The stylesheet shows it only while the widget has a masked word. */
  revealButton() {
    const toggle = () => {
      if (this.#widget.focusOn) this.focus();
      this.#isRevealed = !this.#isRevealed;
      this.redraw();
    };
    const attributes = { title: "Show the offensive words", "aria-pressed": this.#isRevealed };
    return button("Reveal", toggle, attributes, ".wn-button.wn-reveal");
  }

  actionButton(label, action, attributes = {}) {
    const act = () => {
      if (this.#widget.focusOn) this.focus();
      this.send(action);
      this.redraw();
    };
    return button(label, act, attributes);
  }

  modeButtons(attributes = {}) {
    const { modes, mode: chosen } = this.view;
    const buttons = modes.map((mode) => {
      const label = mode[0].toUpperCase() + mode.slice(1);
      return this.actionButton(label, { type: "mode", mode }, { "aria-pressed": mode === chosen, ...attributes });
    });
    return modes.length > 0 && h("div.wn-modes", { role: "group", "aria-label": "Mode" }, buttons);
  }

  contrastButton() {
    return this.actionButton("High contrast", { type: "contrast" }, { "aria-pressed": this.view.contrast });
  }

  /** A line that says what is waited for. The stylesheet shows it only while the engine works. */
  working(what) {
    const compiling = "Waiting for the engine, which compiles once after installing. It takes up to a minute.";
    return h("span.wn-working", {}, this.view.compiling ? compiling : what);
  }

  close() {
    this.#keys.close();
    this.#link.close();
    this.#widget.close?.();
  }
}

/**
 * What anywidget takes as a module's default export. `build(shell)` is called once the first view
 * is there, and returns the widget:
 *
 * - `draw(view)` returns the `children` of the widget's root, and perhaps `attributes` for it.
 * - `receive(replies)` and `afterReceive(replies)` are called before and after a new view is drawn,
 *   with the actions that it answers, each with its `refusal`.
 * - `focusOn` selects the element where typing belongs. Without it, a button that is pressed keeps
 *   the focus, and the root takes it from one that goes.
 * - `isTyping(event)` says whether a key comes in mid-word.
 * - `close()` is called when the widget leaves the page.
 *
 * Only `draw` is required.
 */
export function mount(name, build) {
  function render({ model, el: parent }) {
    let shell = null;

    function receive() {
      if (!model.get("view")?.receipts) return;
      try {
        shell ??= new Shell(model, parent, name, build);
        shell.receive();
      } catch (error) {
        if (!shell?.root) patch(parent, h("p", { role: "alert" }, `This widget could not be drawn (${error}).`));
        reportError(error);
      }
    }

    const asking = setInterval(() => (shell ? clearInterval(asking) : model.send({ type: "sync" })), ASK_AGAIN);
    model.on("change:view", receive);
    receive();
    return () => {
      clearInterval(asking);
      model.off("change:view", receive);
      shell?.close();
    };
  }
  return { render };
}
