// The tiles of each board, and the keyboard under them.

import { h } from "../shared/draw.js";
import { button, faceOf, range, tile } from "../shared/parts.js";

/** How many boards stand abreast where about `tiles` tiles fit, with the lines evenly filled. */
export function abreast({ boards, length }, tiles) {
  const most = Math.max(1, Math.min(4, Math.floor(tiles / length)));
  return Math.ceil(boards.length / Math.ceil(boards.length / most));
}

function row(view, board, index, { drafts, isRefused, firstNewRow }) {
  const played = board.rows[index];
  const typed = board.solved ? [] : (drafts[index - view.played] ?? []);
  const letters = played?.letters ?? typed.map((letter) => faceOf(view, letter));
  const tiles = range(view.length).map((place) =>
    tile(letters[place], played?.colours[place], { role: "gridcell", style: `--wn-place:${place}` }),
  );
  const notes = (board.notes[index] ?? []).map((line) => h("div", {}, line));
  const look = {
    "wn-flip": played && index >= firstNewRow,
    "wn-shake": isRefused && index === view.played && !board.solved,
    "wn-later": index > view.played,
  };
  const attributes = { class: look, role: "row", "aria-label": `Row ${index + 1}` };
  return h("div.wn-row", attributes, tiles, h("div.wn-row-note", { role: "gridcell" }, notes));
}

/** The last row, as a screen reader should say it. */
function announcement({ boards, played }) {
  const spoken = boards.flatMap(({ rows }, index) => {
    const name = boards.length > 1 ? `board ${index + 1}: ` : "";
    return played && rows.length === played ? [name + rows.at(-1).spoken] : [];
  });
  return spoken.length > 0 && `Row ${played}: ${spoken.join("; ")}`;
}

/**
 * `play` has the rows that are typed but not yet coloured (`drafts`), whether the first of those
 * `isRefused`, and the `firstNewRow`, from which on rows turn over as they get their colours.
 */
export function grids(view, play) {
  const boards = view.boards.map((board, number) => {
    const label = view.boards.length > 1 ? `Board ${number + 1}` : "Guesses";
    const rows = range(view.height).map((index) => row(view, board, index, play));
    return h(
      "div",
      { class: { "wn-solved": board.solved } },
      h("div.wn-grid", { role: "grid", "aria-label": label, "aria-readonly": true }, rows),
      h("div.wn-caption", {}, board.caption),
    );
  });
  return h("div.wn-grids", {}, boards, h("div.wn-hidden", { "aria-live": "polite" }, announcement(view)));
}

/** With several boards, a key has a patch of colour for each. */
export function keyboard(view, press) {
  const several = view.boards.length > 1;
  const key = (value, label, attributes) =>
    button(label, () => press(value), { tabindex: -1, "data-key": value, ...attributes }, ".wn-key");

  function letterKey(letter) {
    const face = faceOf(view, letter);
    const colours = view.boards.map(({ keyColours, solved }) =>
      several && solved ? "solved" : (keyColours[letter] ?? "unused"),
    );
    const spoken = colours.flatMap((colour, index) =>
      colour === "unused" ? [] : [several ? `board ${index + 1} ${colour}` : colour],
    );
    const name = { "aria-label": [face, ...spoken].join(", ") };
    if (!several) return key(letter, face, { ...name, "data-colour": colours[0] });
    const patches = colours.map((colour) => h("i", { "data-colour": colour }));
    return key(letter, [face, h("span.wn-patches", {}, patches)], name);
  }

  const rows = view.keys.map((letters) => [...letters].map(letterKey));
  rows.push([key("Enter", "Enter"), rows.pop(), key("Backspace", "⌫", { "aria-label": "Backspace" })]);
  const lines = rows.map((keys) => h("div.wn-keys", {}, keys));
  return h("div.wn-keyboard", { role: "group", "aria-label": "Keyboard" }, lines);
}
