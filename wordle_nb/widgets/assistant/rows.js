// The rows entered so far. Each is corrected where it stands: its tiles by a click, its word in a field.

import { h } from "../shared/draw.js";
import { isEnter } from "../shared/keys.js";
import { button, faceOf, firstClickOnly, range, textField, tile } from "../shared/parts.js";
import { nextSymbol } from "./draft.js";

const tileButton = (letter, colour, attributes) => tile(letter, colour, { type: "button", ...attributes }, "button");

function playedRow(shell, board, row) {
  const tiles = range(shell.view.length).map((place) => {
    // A click shows at once, and the next one goes on from it, however late Python answers.
    const spot = [row.key, board, place];
    const painted = shell.unanswered().findLast((action) => action.type === "paint" && `${action.spot}` === `${spot}`);
    const colour = painted ? shell.view.symbols[painted.colour] : row.colours[place];
    const onclick = () => {
      shell.send({ type: "paint", spot, colour: nextSymbol(shell.view, colour) });
      shell.redraw();
    };
    return tileButton(row.letters[place], colour, { onclick, "data-spot": `${row.number - 1}-${place}` });
  });
  const attributes = { key: row.key, role: "group", "aria-label": `Row ${row.number}`, "data-standing": row.standing };
  return h("div.wn-row", attributes, tiles);
}

function draftRow({ view }, board, draft) {
  const [letters, colours] = [draft.letters(), draft.coloursOn(board)];
  // Without any colours, the row would be added all grey.
  const usual = letters.length >= view.length && !draft.colours().length ? view.cycle[0][0] : undefined;
  const tiles = range(view.length).map((place) => {
    const letter = letters[place] && faceOf(view, letters[place]);
    return tileButton(letter, colours[place] ?? usual, { onclick: () => draft.cycle(board, place) });
  });
  return h("div.wn-row.wn-draft", { role: "group", "aria-label": "New row" }, tiles);
}

/** One board: its rows, and under them the draft. */
export function boardTiles(shell, number, draft) {
  const { rows, solved, isLate } = shell.view.boards[number];
  const outcome = isLate ? ": too late" : ": solved";
  const played = rows.map((row) => playedRow(shell, number, row));
  return h(
    "div.wn-sheet-board",
    { class: { "wn-solved": solved }, role: "group", "aria-label": `Board ${number + 1}` },
    h("h4", {}, `Board ${number + 1}${solved ? outcome : ""}`),
    h("div.wn-rows", {}, played),
    draftRow(shell, number, draft),
  );
}

/** Each row's word, in a field that corrects it on Enter or on leaving, and a button to remove the row. */
export function makeWordFields(shell) {
  const corrections = new Map(); // by row: the `text` in its field, and once that is sent, the action's `number`

  function field({ key, word, isListed }, index) {
    function onblur() {
      const correction = corrections.get(key);
      if (!correction || correction.number) return;
      if (!correction.text.trim() || correction.text === word) corrections.delete(key);
      else correction.number = shell.send({ type: "respell", key, word: correction.text });
      shell.redraw();
    }
    function onkeydown(event) {
      if (event.key === "Escape") corrections.delete(key);
      else if (!isEnter(event)) return;
      event.stopPropagation();
      shell.focus();
      shell.redraw();
    }
    // The second half of a double click would remove the row that moves up.
    const remove = firstClickOnly(() => {
      shell.focus();
      shell.send({ type: "remove", key });
    });
    const input = textField("input", {
      title: "Type here to correct the word",
      "aria-label": `Word of row ${index + 1}`,
      "aria-invalid": !isListed,
      value: corrections.get(key)?.text ?? word,
      oninput: ({ target }) => corrections.set(key, { text: target.value }),
      onblur,
      onkeydown,
    });
    const names = { title: "Remove this row", "aria-label": `Remove row ${index + 1}` };
    return h("div.wn-guess", { key }, input, button("✕", remove, names, ".wn-button.wn-small"));
  }

  function receive(replies) {
    for (const { key, number } of replies) if (corrections.get(key)?.number === number) corrections.delete(key);
  }
  return { draw: () => h("div.wn-guesses", {}, shell.view.rows.map(field)), receive };
}
