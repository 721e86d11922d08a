// The parts that several widgets draw: buttons, fields, tables and tiles.

import { h } from "./draw.js";

export function button(label, onclick, attributes = {}, selector = ".wn-button") {
  return h(`button${selector}`, { type: "button", onclick, ...attributes }, label);
}

/** A button that keeps the focus while it is out of use. A disabled one would drop it to the notebook. */
export function steadyButton(label, onclick, isUsable, attributes = {}) {
  return button(label, isUsable ? onclick : null, { "aria-disabled": !isUsable, ...attributes });
}

/** A click handler that ignores the second half of a double click. */
export const firstClickOnly = (handle) => (event) => {
  if (event.detail <= 1) handle(event);
};

/** A field for words, in which the browser corrects nothing. */
export function textField(selector, attributes) {
  return h(selector, { autocomplete: "off", autocapitalize: "off", spellcheck: "false", ...attributes });
}

export const paragraphs = (lines) => lines.filter(Boolean).map((line) => h("p", {}, line));

/**
 * A column is its `heading`, and any attributes for that. Its `class` also goes to its cells.
 * A row is its `cells`, and any attributes for the row.
 */
export function table(columns, rows, attributes = {}) {
  const headings = columns.map(({ heading, ...others }) => h("th", others, heading));
  const cell = (content, place) => h("td", { class: columns[place].class }, content);
  const lines = rows.map(({ cells, ...others }) => h("tr", others, cells.map(cell)));
  return h("table.wn-table", attributes, h("thead", {}, h("tr", {}, headings)), h("tbody", {}, lines));
}

/** `colour` is "correct", "present" or "missing", or is left out for a tile without one. */
export function tile(letter = "", colour = undefined, attributes = {}, tag = "div") {
  const look = {
    "data-colour": colour ?? (letter ? "typed" : "empty"),
    "aria-label": [letter || "empty", colour].filter(Boolean).join(", "),
  };
  return h(`${tag}.wn-tile`, { ...look, ...attributes }, letter);
}

/** The letters of a word from Python, which may have come masked. */
export const spelling = (word) => word.word ?? word;

export const range = (length) => Array.from({ length }, (_, index) => index);

export function lettersOf(text) {
  return [...text.normalize("NFC")].filter((character) => /\p{L}/u.test(character));
}

/** What a tile shows for a typed letter. */
export function faceOf(view, letter) {
  const capital = letter.toUpperCase();
  return view.faces[letter] ?? (capital.length === letter.length ? capital : letter);
}
