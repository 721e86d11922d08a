// The folded section where past answers are pasted.

import { h } from "../shared/draw.js";
import { isEnter } from "../shared/keys.js";
import { button, firstClickOnly, spelling, textField } from "../shared/parts.js";

const BOX = ".wn-past textarea";

export function makePast(shell) {
  const typed = shell.draft("past", { text: "", isOpen: false });
  let refusal = "";
  let refusedText = null; // while the box still holds it, a paste takes its place

  /** `type` is "add past" or "remove past". */
  function submit(type, text = typed.text) {
    shell.focus(BOX);
    if (text.length > shell.view.past.longest) refusal = shell.view.past.tooLong;
    else if (text.trim()) {
      shell.send({ type, text });
      typed.text = "";
    } else if (type === "remove past") refusal = "Type the word to remove, and then press Remove.";
    shell.redraw();
  }

  /** A list counts as soon as it is pasted, unless it is part of something that is being typed. */
  function onpaste(event) {
    const [text, box] = [event.clipboardData.getData("text"), event.target];
    const replacesAll = box.value === refusedText || box.selectionEnd - box.selectionStart === box.value.length;
    if (!replacesAll && text.length <= shell.view.past.longest) return;
    event.preventDefault();
    submit("add past", text);
  }

  function onkeydown(event) {
    if (!isEnter(event) || (event.shiftKey && !typed.text)) return;
    event.preventDefault();
    submit("add past");
  }

  function undo() {
    shell.focus();
    shell.send({ type: "undo past" });
  }

  function oninput({ target }) {
    typed.text = target.value;
  }

  function toggle(event) {
    event.preventDefault(); // the box cannot take the focus until the section is open
    typed.isOpen = !typed.isOpen;
    shell.redraw();
    shell.focus(typed.isOpen ? BOX : undefined);
  }

  /** The words that were added last, each of which a click removes. */
  function latest({ latest, earlier }) {
    const entries = latest.map((word) => {
      const text = spelling(word);
      const remove = firstClickOnly(() => shell.send({ type: "remove past", text }));
      const attributes = { key: text, "aria-label": `Remove ${word.mask ?? word}`, title: "Remove this word" };
      return button([shell.text(word), " ✕"], remove, attributes, ".wn-button.wn-chip");
    });
    const more = earlier > 0 && `and ${earlier.toLocaleString("en")} more`;
    return entries.length > 0 && h("div.wn-latest.wn-muted", {}, "Added last:", entries, more);
  }

  function draw() {
    const { past } = shell.view;
    const box = textField("textarea", {
      rows: 2,
      placeholder: "Paste a list, with or without dates, or type a word",
      "aria-label": "Past answers to add or remove",
      value: typed.text,
      oninput,
      onpaste,
      onkeydown,
    });
    const buttons = [
      button("Add", () => submit("add past")),
      button(
        "Remove",
        firstClickOnly(() => submit("remove past")),
        { disabled: !past.latest.length },
      ),
      shell.actionButton("Clear pasted", { type: "clear past" }, { disabled: !past.latest.length }),
      button("Undo removal", firstClickOnly(undo), { disabled: !past.canUndo }),
    ];
    return h(
      "details.wn-past",
      { open: typed.isOpen },
      h("summary", { onclick: toggle }, "Past answers ", h("span.wn-muted", {}, past.count)),
      h("div.wn-muted", {}, "Words that have been the answer become unlikely. A repeat is still found."),
      h("div.wn-fields", {}, box, buttons),
      h("div.wn-refusal", { role: "status" }, refusal),
      h("div.wn-past-notes", { role: "status" }, past.notes.join("\n")),
      latest(past),
    );
  }

  /** `replies` are those to this section's actions. A refused text comes back, selected. */
  function receive(replies) {
    if (!replies.length) return;
    const refused = replies.findLast((reply) => reply.refusal);
    const comesBack = refused?.text && !typed.text;
    refusal = refused?.refusal ?? "";
    if (comesBack) typed.text = refusedText = refused.text;
    shell.redraw();
    const box = shell.root.querySelector(BOX);
    if (comesBack && document.activeElement === box) box.select();
  }

  return { draw, receive, isTyping: (event) => event.target.matches(BOX) && Boolean(typed.text) };
}
