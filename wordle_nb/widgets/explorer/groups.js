// The groups that a word makes: a bar for each, and beside those the likeliest, or the one that is open.

import { h } from "../shared/draw.js";
import { button, range, steadyButton, tile } from "../shared/parts.js";
import { clamp, drawAxes, formatted, makeChart, roundNumbers, scale } from "./chart.js";

const LISTED_ROWS = 8;

export function tileRow(letters, colours) {
  const tiles = letters.map((letter, place) => tile(letter, colours[place], { role: "img" }, "span"));
  return h("span.wn-row", {}, tiles);
}

/** A group's tiles, with a row for each word, and its figures. */
function groupSummary({ patterns, letters, counts, chances, bits }, group, meanings) {
  const coloursOf = (pattern) => [...pattern].map((symbol) => meanings[symbol]);
  const rows = patterns[group].split(" ").map((pattern, row) => tileRow(letters[row], coloursOf(pattern)));
  const words = counts[group] === 1 ? "1 word" : `${formatted(counts[group])} words`;
  const chance = (100 * chances[group]).toLocaleString("en", { maximumSignificantDigits: 3 });
  return [h("span.wn-pattern", {}, rows), h("span", {}, `${words}, ${chance}%, ${bits[group].toFixed(2)} bits`)];
}

/** A rival with far more bars is cut short, or the word's own would be too thin to point at. */
function barsToFit(split, rival) {
  const count = split.chances.length;
  return clamp(rival?.chances.length ?? 0, count, Math.max(2 * count, 160));
}

function layOutBars(view, { word: split, rival }, box, open) {
  const [count, fitted] = [split.chances.length, barsToFit(split, rival)];
  const tallest = 108 * Math.max(split.chances[0], rival?.chances[0] ?? 0); // in percent, with room above
  const x = scale(0.5, fitted + 0.5, box.left + 3, box.right); // bars are numbered from 1
  const y = scale(0, tallest, box.bottom, box.top);
  const topOf = (chance) => Math.min(y(100 * chance), box.bottom - 1);
  const pitch = x(2) - x(1);
  const halfWidth = Math.min(pitch > 4 ? 0.42 * pitch : 0.5 * pitch, 30);
  const outline = (group, half) =>
    `M${x(group + 1) - half},${box.bottom}V${topOf(split.chances[group])}h${2 * half}V${box.bottom}Z`;
  const highlight = (group, selector) => h(selector, { d: outline(group, Math.max(halfWidth, 1.5)) });
  const bars = range(count).map((group) => outline(group, halfWidth));
  const steps = rival?.chances.slice(0, fitted).map((chance, group) => `V${topOf(chance)}H${x(group + 1.5)}`);
  const opened = split.patterns.indexOf(view.group?.pattern);
  const across = { at: x, ticks: roundNumbers(0.5, fitted + 0.5, 6, 1), label: "Patterns, likeliest first" };
  const up = { at: y, ticks: roundNumbers(0, tallest, 5), label: "Probability (%)" };
  return {
    shapes: [
      drawAxes(box, across, up),
      // The stroke keeps a bar in sight when it is thinner than a pixel.
      h("path.wn-bar", { "stroke-width": pitch < 1 ? 0.6 : 0, d: bars.join("") }),
      opened >= 0 && highlight(opened, "path.wn-opened"),
      steps && h("path.wn-outline.wn-as-rival", { d: `M${x(0.5)},${box.bottom}${steps.join("")}` }),
      h("path.wn-level", { d: `M${box.left},${topOf(split.level)}H${box.right}` }),
      h("text.wn-label.wn-end", { x: box.right, y: topOf(split.level) - 5 }, split.levelLabel),
    ],
    name: split.title,
    count,
    start: Math.max(0, opened),
    nearest: (left) => clamp(Math.round((left - x(1)) / pitch), 0, count - 1),
    spot: (group) => [x(group + 1), topOf(split.chances[group])],
    marker: (group) => highlight(group, "path"),
    tip: (group) => groupSummary(split, group, view.meanings),
    pick: open,
  };
}

function barsLegend({ word: split, rival }) {
  if (!rival) return "Click a bar for its words.";
  const count = rival.chances.length;
  const rest = count > barsToFit(split, rival) ? `, which runs on to ${formatted(count)} patterns` : "";
  return [h("span.wn-outline-key.wn-as-rival"), `${rival.name}${rest}. Click a bar for its words.`];
}

function likeliestGroups(view, split, open) {
  const listed = Math.min(split.patterns.length, Math.floor(LISTED_ROWS / split.letters.length));
  const choice = (group) => button(groupSummary(split, group, view.meanings), () => open(group), {}, ".wn-choice");
  return [h("div.wn-heading", {}, h("h4", {}, "The likeliest patterns")), range(listed).map(choice)];
}

function nextGuess(shell) {
  const { awaitsGuess, guess, remark, aside } = shell.view.group;
  if (awaitsGuess) return shell.working("The engine is looking for a safe next guess…");
  return [
    guess && ["Best next guess: ", h("strong", {}, shell.text(guess)), ", "],
    shell.text(remark),
    aside && [" ", h("span.wn-muted", {}, shell.text(aside))],
  ];
}

function openGroup(shell, split, open, stepIn) {
  const { pattern, words, people, canStep, obstacle } = shell.view.group;
  const [group, count] = [split.patterns.indexOf(pattern), split.patterns.length];
  const buttons = h(
    "div.wn-controls",
    {},
    steadyButton("‹", () => open(group - 1), group > 0, { "aria-label": "Previous pattern" }),
    steadyButton("›", () => open(group + 1), group < count - 1, { "aria-label": "Next pattern" }),
    button("✕", () => open(null), { "aria-label": "Close the group" }),
  );
  // With another key the list is a new element, so another group's words begin at the top.
  const list = { key: pattern, tabindex: 0, role: "group", "aria-label": "Words in the group" };
  const step = steadyButton("Step into this position", stepIn, canStep);
  return [
    h("div.wn-heading", {}, h("h4", {}, `Pattern ${formatted(group + 1)} of ${formatted(count)}`), buttons),
    h("div.wn-group-head", {}, groupSummary(split, group, shell.view.meanings)),
    h("div.wn-group-words", list, shell.text(words)),
    h("div.wn-next", { role: "status" }, nextGuess(shell)),
    people && h("div.wn-people", {}, shell.text(people)),
    h("div", {}, step, " ", shell.revealButton(), " ", h("span.wn-muted", {}, obstacle)),
  ];
}

export function makeGroups(shell, controls) {
  const chart = makeChart(shell, "Distribution of the patterns");

  /** `splits` has the groups of the `word` and of the `rival`, for each field that holds a word. */
  function draw(splits) {
    const [{ view }, split] = [shell, splits.word];
    const open = (group) => controls.send({ type: "group", pattern: split.patterns[group] ?? "" });
    const stepIn = () => controls.send({ type: "step" });
    const bars = h(
      "section.wn-bars",
      {},
      h("div.wn-heading", {}, h("h4", {}, split?.title ?? "The groups that your word makes appear here")),
      chart.draw((box) => (split ? layOutBars(view, splits, box, open) : null)),
      h("div.wn-legend", {}, split && barsLegend(splits)),
    );
    if (!split) return bars;
    const isOpen = split.patterns.includes(view.group?.pattern);
    const panel = isOpen ? openGroup(shell, split, open, stepIn) : likeliestGroups(view, split, open);
    return [bars, h("section.wn-group", {}, panel)];
  }
  return { draw, close: chart.close };
}
