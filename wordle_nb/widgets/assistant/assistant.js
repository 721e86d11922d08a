// Puts the assistant together. Every rule lives in Python.

import { h } from "../shared/draw.js";
import { mount } from "../shared/shell.js";
import { makeDraft } from "./draft.js";
import { adviceTable, wordsLeft } from "./findings.js";
import { makePast } from "./past.js";
import { boardTiles, makeWordFields } from "./rows.js";

const isAboutPast = ({ type }) => type.endsWith(" past");
const titleOf = ({ boards }, number) => (boards.length > 1 ? `Board ${number + 1}: ` : "");

/** A fault that several boards share, such as a misspelt word, is told once. */
function faults(view) {
  const isShared = (fault) => view.boards.filter((board) => board.fault === fault).length > 1;
  const told = view.boards.map(({ fault }, number) => fault && (isShared(fault) ? "" : titleOf(view, number)) + fault);
  return [...new Set(told.filter(Boolean))].map((text) => h("div.wn-fault", { key: text, role: "alert" }, text));
}

function build(shell) {
  let opener = shell.view.warning.typed; // the first guess that Python last heard of
  let refusal = ""; // of the last change to the rows
  const draft = makeDraft(shell, announceOpener);
  const wordFields = makeWordFields(shell);
  const past = makePast(shell);

  /** Python can warn of a first guess while there is still time to play another. */
  function announceOpener() {
    if (shell.view.rows.length || !draft.whole() || draft.whole() === opener) return;
    opener = draft.whole();
    shell.sendLatest({ type: "typed", word: opener });
  }

  function onmousedown(event) {
    const mayBeScrollBar = event.target.matches(".wn-words, .wn-wide");
    if (mayBeScrollBar || event.target.closest("input, textarea, label")) return;
    event.preventDefault();
    shell.focus();
  }

  function toolbar(view) {
    const allWords = { title: "Advise obscure guesses too", "aria-pressed": view.allWords };
    return h(
      "div.wn-toolbar",
      {},
      shell.modeButtons(),
      shell.actionButton("Undo", { type: "undo" }, { disabled: !view.canUndo }),
      shell.actionButton("Clear", { type: "clear" }, { disabled: !view.rows.length }),
      shell.actionButton("All words", { type: "all words" }, allWords),
      shell.contrastButton(),
    );
  }

  function sheet(view) {
    const boards = view.boards.map((_, number) => boardTiles(shell, number, draft));
    const canColour = draft.letters().length >= view.length && !view.boards.every((board) => board.solved);
    const prompt = h("div.wn-prompt", {}, canColour && "Click the tiles to colour them");
    const isWarningCurrent = view.rows.length > 0 || view.warning.typed === draft.whole();
    return h(
      "div.wn-main",
      {},
      h("div.wn-sheet", {}, h("div.wn-sheet-boards", {}, boards), h("div.wn-margin", {}, wordFields.draw(), prompt)),
      draft.draw(),
      h("div.wn-message", { role: "status" }, refusal),
      faults(view),
      h("div.wn-warning", { role: "status" }, isWarningCurrent && view.warning.text),
    );
  }

  function findings(view) {
    const left = view.boards.map((board, number) => wordsLeft(shell, board, titleOf(view, number), draft.take));
    return h(
      "div.wn-side",
      {},
      h("div.wn-side-top", {}, h("div.wn-status", {}, view.status), shell.revealButton()),
      h("div.wn-left", {}, left),
      adviceTable(shell, draft.take),
    );
  }

  function draw(view) {
    const several = view.boards.length > 1;
    return {
      attributes: { class: { "wn-several": several, "wn-single": !several }, onmousedown },
      children: [toolbar(view), h("div.wn-columns", {}, sheet(view), findings(view)), past.draw()],
    };
  }

  function receive(replies) {
    draft.followBoards(replies.some(({ type }) => type === "add"));
    wordFields.receive(replies);
    const edits = replies.filter((reply) => reply.type !== "typed" && !isAboutPast(reply));
    if (edits.length) refusal = edits.findLast((reply) => reply.refusal)?.refusal ?? "";
  }

  function afterReceive(replies) {
    const refusedRow = replies.findLast((reply) => reply.type === "add" && reply.refusal);
    if (refusedRow) draft.giveBack(refusedRow);
    past.receive(replies.filter(isAboutPast));
  }

  const isTyping = (event) => draft.isStarted() || event.target.matches(".wn-guess input") || past.isTyping(event);
  return { draw, receive, afterReceive, isTyping, focusOn: ".wn-word" };
}

export default mount("assistant", build);
