// The map: a dot for each guess. The dots are on a canvas, since there may be 15,000.

import { h } from "../shared/draw.js";
import { button, steadyButton } from "../shared/parts.js";
import { clamp, drawAxes, formatted, makeChart, roundNumbers, scale } from "./chart.js";

// These read on a light and on a dark page, so a change of theme needs no repainting.
const [DOT_COLOUR, RISK_COLOUR] = ["#82878a", "#f5793a"];
const [SURE_LOSS, FOUND_LOSS] = ["can lose even with perfect play", "loses games in the best play found"];
const REACH = 30; // pixels from the pointer to a dot
const LOG_TICKS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000];
const ARROWS = ["↖↑↗", "← →", "↙↓↘"]; // towards a word that lies beyond the map

/** An axis for `drawAxes`, which runs from the pixel `from` to the pixel `to`. */
function fitAxis({ values, isLog, label, decimals }, from, to) {
  const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((one, other) => pick(one, other)));
  const room = (most - least) * 0.08 || 0.5;
  const [low, high] = isLog ? [least / 1.25, most * 1.25] : [least - room, most + room];
  const ticks = isLog ? LOG_TICKS : roundNumbers(low, high, 6, decimals ? 0 : 1);
  const isInRange = (tick) => tick >= Math.max(low, 0) && tick <= high;
  return { at: scale(low, high, from, to, isLog), ticks: ticks.filter(isInRange), label };
}

/** The axes, and the pixel of each dot. */
function plot(points, box) {
  const [across, up] = points.axes;
  const [x, y] = [fitAxis(across, box.left, box.right), fitAxis(up, box.bottom, box.top)];
  const spots = across.values.map((value, dot) => [x.at(value), y.at(up.values[dot])]);
  return { points, box, x, y, spots };
}

function paintDots(canvas, { points, box, spots }) {
  const [ratio, isCrowded] = [window.devicePixelRatio, spots.length > 500];
  [canvas.width, canvas.height] = [box.width * ratio, box.height * ratio];
  const pen = canvas.getContext("2d");
  pen.scale(ratio, ratio);
  [pen.fillStyle, pen.strokeStyle] = [DOT_COLOUR, RISK_COLOUR];
  [pen.lineWidth, pen.globalAlpha] = isCrowded ? [0.8, 0.45] : [1.6, 0.85];
  const size = isCrowded ? 1.6 : 3;
  spots.forEach(([x, y], dot) => {
    pen.beginPath();
    if (points.losing[dot] === "1") {
      for (const side of [size, -size]) {
        pen.moveTo(x - side, y - size);
        pen.lineTo(x + side, y + size);
      }
      pen.stroke();
    } else {
      pen.arc(x, y, size, 0, 2 * Math.PI);
      pen.fill();
    }
  });
}

/** The marks whose figures are known, each with its pixel. One beyond the map stays at the edge. */
function locateMarks(marks, { points, box, x, y }) {
  const known = marks.filter(({ figures }) => points.axes.every(({ name }) => name in figures));
  return known.map(({ role, word, figures }) => {
    const [across, up] = [x.at(figures[points.axes[0].name]), y.at(figures[points.axes[1].name])];
    const [cx, cy] = [clamp(across, box.left, box.right), clamp(up, box.top, box.bottom)];
    const arrow = ARROWS[Math.sign(up - cy) + 1][Math.sign(across - cx) + 1];
    return { role, word, cx, cy, label: `${word} ${arrow}`.trim(), isBeyond: arrow !== " " };
  });
}

/** A ring and a name for each mark. A name takes the nearest place that is clear of the others. */
function drawMarks(marks, box) {
  const taken = marks.map(({ cx, cy }) => ({ x: cx, y: cy, halfWidth: 6 }));
  const overlap = (one, other) =>
    Math.abs(one.x - other.x) < one.halfWidth + other.halfWidth && Math.abs(one.y - other.y) < 13;
  const isClear = (place) =>
    place.y > box.top - 4 && place.y < box.bottom - 6 && !taken.some((other) => overlap(place, other));
  return marks.map(({ role, label, cx, cy, isBeyond }) => {
    const halfWidth = 4 * [...label].length;
    const placeAt = (right, down) => {
      const x = clamp(cx + right, box.left + halfWidth, box.width - halfWidth);
      return { x, y: cy + down, halfWidth };
    };
    const near = [placeAt(-halfWidth - 8, 0), placeAt(0, -14), placeAt(0, 14), placeAt(halfWidth + 8, 0)];
    const far = [-30, 30, -46, 46].map((down) => placeAt(0, down));
    const place = [...near, ...far].find(isClear) ?? near[0];
    taken.push(place);
    return h(
      "g",
      { class: { [`wn-as-${role}`]: true } },
      far.includes(place) && h("path.wn-lead", { d: `M${cx},${cy}V${clamp(cy, place.y - 7, place.y + 7)}` }),
      h("circle.wn-mark", { class: { "wn-beyond": isBeyond }, cx, cy, r: 5 }),
      h("text.wn-label", { x: place.x, y: place.y + 4 }, label),
    );
  });
}

function nearestDot({ points, spots }, marks, left, top) {
  let [nearest, least] = [null, REACH];
  for (const [dot, [x, y]] of spots.entries()) {
    const gap = Math.hypot(x - left, y - top);
    // On its ring, a named word wins over its unnamed neighbours.
    const distance = gap < 3 && marks.some(({ word }) => word === points.words[dot]) ? -1 : gap;
    if (distance <= least) [nearest, least] = [dot, distance];
  }
  return nearest;
}

function dotTip({ words, axes, losing, unproved }, dot) {
  const lines = axes.map(({ values, decimals, unit }) => `${formatted(values[dot], decimals)} ${unit}`);
  const loses = losing[dot] === "1";
  if (unproved[dot] === "1") lines.push(`${loses ? FOUND_LOSS : "the best play found"}, not proved`);
  else if (loses) lines.push(SURE_LOSS);
  return [h("strong", {}, words[dot].mask ?? words[dot]), lines.map((line) => h("div", {}, line))];
}

function legend({ losing, unproved }) {
  const isSure = [...losing].every((flag, dot) => flag === "0" || unproved[dot] === "0");
  const cross = [h("span", { style: `color:${RISK_COLOUR}` }, "✕"), ` ${isSure ? SURE_LOSS : FOUND_LOSS}. `];
  return h("div.wn-legend", {}, losing.includes("1") && cross, "Click for a word, Shift+click for a rival.");
}

export function makeMap(shell, controls) {
  const chart = makeChart(shell, "Map of the guesses");
  // Each key and each move of the cursor draws the widget, but the dots are placed and painted once.
  let plotted = null;
  const painted = new WeakMap(); // for a canvas: the plot that it shows

  function paint(canvas) {
    if (painted.get(canvas) !== plotted) paintDots(canvas, plotted);
    painted.set(canvas, plotted);
  }

  function layOut(points, box) {
    if (!points.words.length) return null;
    if (plotted?.points !== points || plotted.box.width !== box.width) plotted = plot(points, box);
    const { x, y, spots } = plotted;
    const marks = locateMarks(shell.view.map.marks, plotted);
    const typed = points.words.indexOf(marks[0]?.word);
    return {
      backdrop: h("canvas", { afterDraw: paint }),
      shapes: [drawAxes(box, x, y), drawMarks(marks, box).reverse()], // the typed word lies on top
      name: [points.title, x.label, y.label].join(),
      count: spots.length,
      start: typed < 0 ? spots.length - 1 : typed,
      nearest: (left, top) => nearestDot(plotted, marks, left, top),
      spot: (dot) => spots[dot],
      marker: (dot) => h("circle", { cx: spots[dot][0], cy: spots[dot][1], r: 6 }),
      tip: (dot) => dotTip(points, dot),
      pick: (dot, event) => points.words[dot].mask || controls.choose(points.words[dot], event),
    };
  }

  function draw(points) {
    const { isZoomed, canShowAll, against, opponent } = shell.view.map;
    const zoom = (on) => () => controls.send({ type: "zoom", on });
    const title = canShowAll ? null : "Here only the leaders are judged for both players";
    const zoomButtons = h(
      "div.wn-modes",
      { role: "group", "aria-label": "Map" },
      steadyButton("All", zoom(false), canShowAll, { "aria-pressed": !isZoomed, title }),
      button("Leaders", zoom(true), { "aria-pressed": isZoomed }),
    );
    return h(
      "section.wn-map",
      {},
      h("div.wn-heading", {}, h("h4", {}, points.title), zoomButtons),
      chart.draw((box) => layOut(points, box)),
      h("div.wn-map-foot", {}, legend(points), controls.checkbox("against", against, `Against ${opponent} play`)),
    );
  }
  return { draw, close: chart.close };
}
