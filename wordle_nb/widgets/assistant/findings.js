// What follows from the rows: the words left on each board, and the table of guesses.

import { h } from "../shared/draw.js";
import { button, spelling, table } from "../shared/parts.js";

function takeButton(shell, word, take, attributes = {}) {
  const title = word.mask ? "An offensive word" : "Use this guess";
  return button(shell.text(word), () => take(spelling(word)), { title, ...attributes }, ".wn-take");
}

function wordGroup(shell, { kind, words, more }, take) {
  // Hundreds of words are kept out of the Tab order; the best guesses are in it.
  const entries = words.map(({ word, chance }) =>
    h("span", { key: spelling(word) }, takeButton(shell, word, take, { tabindex: -1 }), h("small", {}, chance)),
  );
  return h(
    "div",
    { key: kind, "data-kind": kind },
    h("h4", {}, kind),
    h("div.wn-word-list", {}, entries),
    more > 0 && h("div.wn-muted", {}, `and ${more.toLocaleString("en")} more`),
  );
}

export function wordsLeft(shell, { summary, note, groups }, title, take) {
  // With another key the list is a new element, so other words begin at the top.
  const attributes = { key: summary, role: "group", "aria-label": "Words left", tabindex: 0 };
  const lists = groups.map((group) => wordGroup(shell, group, take));
  return h(
    "div",
    {},
    h("div.wn-summary", { role: "status" }, title + summary),
    h("div.wn-muted", {}, note),
    groups.length > 0 && h("div.wn-words", attributes, lists),
  );
}

export function adviceTable(shell, take) {
  const { headings, lines, note, legend, isSearching } = shell.view.advice;
  const columns = headings.map((heading) => ({ heading }));
  const rows = lines.map(({ word, figures, isPast }) => ({
    key: spelling(word),
    "data-past": isPast,
    cells: [takeButton(shell, word, take), ...figures],
  }));
  const awaited = rows.length ? "The engine is looking further…" : "The engine is looking for a safe word…";
  return h(
    "div.wn-advice",
    { class: { "wn-first-look": isSearching } },
    rows.length > 0 && h("div.wn-wide", {}, table(columns, rows)),
    h("div.wn-why", { role: "status" }, shell.text(note)),
    rows.length > 0 && h("div.wn-legend", {}, legend),
    isSearching && shell.working(awaited),
  );
}
