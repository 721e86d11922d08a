// Draws the board and forwards keys. Every rule lives in Python.

import { h } from "../shared/draw.js";
import { button, firstClickOnly, lettersOf } from "../shared/parts.js";
import { mount } from "../shared/shell.js";
import { abreast, grids, keyboard } from "./grids.js";
import { coachPanel, makeSharePanel, reviewPanel, statisticsPanel, wordsPanel } from "./panels.js";
import { makeTyping } from "./typing.js";

const [WIDE, NARROW] = [28, 15]; // how many tiles fit across a window

/** Most refusals name their word. */
function skippedLine({ word, refusal }) {
  const named = refusal.includes(`'${word.toLowerCase()}'`) ? "" : ` ${word.toUpperCase()}`;
  return `Skipped${named}: ${refusal}`;
}

function build(shell) {
  const typing = makeTyping(shell);
  const sharePanel = makeSharePanel(shell);
  // Only rows that are played while the board is watched turn over.
  let firstNewRow = { game: shell.view.game, row: shell.view.played };

  function takeLetters(event) {
    if (event.isComposing) return;
    const letters = lettersOf(event.target.value);
    event.target.value = "";
    letters.forEach(typing.press);
  }

  function onkeydown(event) {
    if (!shell.isOurs(event) || event.isComposing) return;
    if (event.key === "Backspace" || (event.key === "Enter" && event.target.matches("input"))) {
      event.preventDefault();
      typing.press(event.key);
    } else if (event.key === "Escape" && shell.view.asking) typing.press({ type: "stay" });
    else if (/^\p{L}$/u.test(event.key)) shell.focus();
  }

  function onmousedown(event) {
    if (event.target.closest(".wn-share")) return; // left free to be selected
    event.preventDefault();
    shell.focus();
  }

  /** Its action waits for the keys before it. A double click would skip one of a seed's words. */
  function gameButton(label, type, attributes = {}) {
    const act = () => {
      shell.focus();
      typing.press({ type });
    };
    return button(label, firstClickOnly(act), attributes);
  }

  function toolbar(view) {
    return h(
      "div.wn-toolbar",
      {},
      gameButton("New game", "new"),
      view.hasDaily && gameButton("Word of the day", "daily", { "aria-pressed": view.daily }),
      shell.modeButtons({ disabled: view.played > 0 }),
      shell.actionButton("Coach", { type: "coach" }, { "aria-pressed": Boolean(view.coach) }),
      shell.contrastButton(),
    );
  }

  /** Asks before a game is given up. It stands in the message's place, and so hides no row. */
  function question(view) {
    const buttons = [gameButton("Give up", "giveUp"), gameButton("Keep playing", "stay", { "data-stay": true })];
    return h("div.wn-question", { role: "alert" }, h("span", {}, view.question), h("span.wn-buttons", {}, buttons));
  }

  function message(view) {
    const skipped = typing.skipped();
    const isTold = shell.refusal && skipped.at(-1)?.refusal === shell.refusal;
    const lines = [...skipped.map(skippedLine), isTold ? "" : shell.refusal || view.remark];
    return h("div.wn-message", { role: "status", hidden: view.asking }, lines.filter(Boolean).join("\n"));
  }

  function draw(view) {
    const play = { drafts: typing.drafts(), isRefused: typing.isRefused(), firstNewRow: firstNewRow.row };
    const statistics = statisticsPanel(view);
    const main = [
      h("div.wn-title", {}, view.title),
      grids(view, play),
      view.asking && question(view),
      message(view),
      keyboard(view, typing.press),
      view.review && statistics, // a review is long, and would push them out of sight
    ];
    const side = [coachPanel(shell), sharePanel(), reviewPanel(shell), !view.review && statistics, wordsPanel(view)];
    // A real input, so that dead keys and input methods work. It comes last, so that one Tab leaves.
    const input = h("input.wn-hidden", {
      inputmode: "none",
      autocomplete: "off",
      "aria-label": "Type a guess and press Enter",
      oninput: takeLetters,
      oncompositionend: takeLetters,
    });
    const [boards, wide] = [view.boards.length, abreast(view, WIDE)];
    return {
      attributes: {
        class: { "wn-noted": view.noted, "wn-several": boards > 1, "wn-stacked": boards > wide },
        style: `--wn-wide:${wide};--wn-narrow:${abreast(view, NARROW)}`,
        onkeydown,
        onmousedown,
      },
      children: [toolbar(view), h("div.wn-columns", {}, h("div.wn-main", {}, main), h("div.wn-side", {}, side)), input],
    };
  }

  function receive(replies) {
    const { game, given } = shell.view;
    if (game !== firstNewRow.game) firstNewRow = { game, row: given };
    typing.receive(replies);
  }

  function afterReceive(replies) {
    const isInInput = document.activeElement === shell.root.querySelector("input");
    if (shell.view.asking && replies.length && isInInput) shell.focus("[data-stay]");
  }

  return { draw, receive, afterReceive, focusOn: "input", isTyping: typing.hasLetters };
}

export default mount("board", build);
