// The map: a dot for each guess. The dots are on a canvas, since there may be 15,000.

import { el, setText } from "../shared/dom.js";
import { chart, drawAxes, heading, roundNumbers, scale, steadyButton, svg } from "./chart.js";

// These read on a light and on a dark page, so a change of theme needs no redrawing.
const [DOT_COLOUR, RISK_COLOUR] = ["#82878a", "#f5793a"];
const [SURE_LOSS, FOUND_LOSS] = ["can lose even with perfect play", "loses games in the best play found"];
const REACH = 30; // pixels from the pointer to a dot
const LOG_TICKS = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10000, 20000];

function extent(values, log) {
  const [low, high] = [Math.min, Math.max].map((best) => values.reduce((a, b) => best(a, b)));
  if (log) return [low / 1.25, high * 1.25];
  const room = (high - low) * 0.08 || 0.5;
  return [low - room, high + room];
}

function paintDots(canvas, { width, height }, points, spots) {
  const [ratio, crowded] = [window.devicePixelRatio, spots.length > 500];
  [canvas.width, canvas.height] = [width * ratio, height * ratio];
  const pen = canvas.getContext("2d");
  pen.scale(ratio, ratio);
  pen.strokeStyle = RISK_COLOUR;
  pen.fillStyle = DOT_COLOUR;
  pen.lineWidth = crowded ? 0.8 : 1.6;
  const size = crowded ? 1.6 : 3;
  spots.forEach(([x, y], index) => {
    pen.globalAlpha = crowded ? 0.45 : 0.85;
    pen.beginPath();
    if (points.losing[index] === "1") {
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

const clamp = (value, low, high) => Math.max(low, Math.min(value, high));

/** A place for each name in turn, if possible off the other names, the rings and the lines. */
function placeNames(box, marks) {
  const taken = marks.map(({ spot: [x, y] }) => [x, y + 4, 6]); // centre, baseline and half the width
  const isClear = (x, y, half, height) =>
    taken.every(([a, b, room]) => Math.abs(a - x) > half + room || Math.abs(b - y) > height);
  return marks.map((mark) => {
    const [x, y] = mark.spot;
    const half = 4 * [...mark.word].length;
    const middle = clamp(x, box.left + half, box.right - half);
    const edgeOf = (name) => [clamp(x, name[0] - half, name[0] + half), clamp(y, name[1] - 11, name[1] + 3)];
    const lineTo = (choice) => {
      const [across, at] = edgeOf(choice);
      const length = Math.hypot(across - x, at - y);
      const shares = Array.from({ length: length / 4 }, (_, step) => (4 * step + 4) / length);
      const outside = shares.filter((share) => share * length > 10); // of its own ring
      return outside.map((share) => [x + share * (across - x), y + share * (at - y) + 4, 0]);
    };
    const isFree = ([across, at]) =>
      at > box.top + 4 &&
      at < box.bottom &&
      across - half >= box.left &&
      across + half <= box.width &&
      isClear(across, at, half, 13);
    const isInSight = (choice) => isFree(choice) && lineTo(choice).every((spot) => isClear(...spot, 6));
    const stacked = (...steps) => steps.map((step) => [middle, y + step]);
    const beside = [-1, 1].map((side) => [x + side * (half + 7), y + 4]);
    const aslant = [4, -14, 22, -28, 36, -42, -56].flatMap((step) =>
      [1, -1].map((side) => [x + side * (half + 22), y + step]),
    );
    const choices = [...stacked(-10, 19), ...beside, ...stacked(-25, 34), ...aslant, ...stacked(-40, 49)];
    const choice = choices.find(isInSight) ?? choices.find(isFree) ?? choices[0];
    const line = lineTo(choice);
    const clutter = line.length + (isInSight(choice) ? 0 : 100);
    taken.push([...choice, half], ...line);
    return { ...mark, name: choice, lead: line.length ? `M${x},${y}L${edgeOf(choice)}` : "", clutter };
  });
}

const orders = (items) =>
  items.length
    ? items.flatMap((item) => orders(items.filter((other) => other !== item)).map((rest) => [item, ...rest]))
    : [[]];

/** A ring and a name for each of up to three `marks`. One name can hem in the next, so all orders are tried. */
function drawMarks(box, marks) {
  const total = (placed) => placed.reduce((sum, { clutter }) => sum + clutter, 0);
  const [tidiest] = orders(marks)
    .map((order) => placeNames(box, order))
    .sort((one, other) => total(one) - total(other));
  return marks.flatMap(({ word, role, spot: [cx, cy] }) => {
    const { name, lead } = tidiest.find((placed) => placed.role === role);
    return [
      svg("path", { class: "wn-lead", d: lead }),
      svg("circle", { class: `wn-mark wn-as-${role}`, cx, cy, r: 5 }),
      svg("text", { class: `wn-label wn-as-${role}`, x: name[0], y: name[1] }, word),
    ];
  });
}

const fixed = (value, decimals) =>
  value.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

export function mapPanel(send, choose) {
  let [points, marks, ranges, painted] = [null, [], [], []];
  const canvas = el("canvas");
  const [title, legend] = [el("h4"), el("div", { class: "wn-muted wn-legend" })];
  const zoomButtons = ["All", "Leaders"].map((label, on) =>
    steadyButton(label, () => send({ type: "zoom", on: !!on })),
  );
  const against = el("input", { type: "checkbox", oninput: () => send({ type: "against", on: against.checked }) });
  const againstLabel = el("span");

  function describe(number) {
    const figures = Object.entries(points.axes).map(
      ([axis, { unit, decimals }]) => `${fixed(points[axis][number], decimals)} ${unit}`,
    );
    const [loses, isUnproved] = [points.losing, points.unproved].map((flags) => flags[number] === "1");
    const remarks = isUnproved ? [`${loses ? FOUND_LOSS : "the best play found"}, not proved`] : [loses && SURE_LOSS];
    const lines = [...figures, ...remarks.filter(Boolean)];
    return [el("strong", {}, points.words[number]), ...lines.map((line) => el("div", {}, line))];
  }

  function draw(box) {
    if (!points.words.length) {
      canvas.width = 0;
      return { shapes: [] };
    }
    const [across, up] = ranges;
    const { log, label, decimals } = points.axes.y;
    const [x, y] = [scale(...across, box.left, box.right), scale(...up, box.bottom, box.top, log)];
    const spots = points.x.map((value, number) => [x(value), y(points.y[number])]);
    const wanted = [points, box.width, box.height];
    if (wanted.some((part, place) => part !== painted[place])) paintDots(canvas, box, points, spots);
    painted = wanted;

    const ticks = log
      ? LOG_TICKS.filter((tick) => tick >= up[0] && tick <= up[1])
      : roundNumbers(...up, 6, decimals ? 0 : 1);
    const axes = drawAxes(
      box,
      { at: x, ticks: roundNumbers(...across, 6).filter((tick) => tick >= 0), label: points.axes.x.label },
      { at: y, ticks, label },
    );
    const named = marks.map((mark) => ({ ...mark, spot: [x(mark.at[0]), y(mark.at[1])] }));
    const typed = points.words.indexOf(marks[0]?.word);
    return {
      shapes: [axes, ...drawMarks(box, named)],
      size: spots.length,
      start: typed < 0 ? spots.length - 1 : typed,
      spot: (number) => spots[number],
      marker: (number) => svg("circle", { cx: spots[number][0], cy: spots[number][1], r: 6 }),
      describe,
      nearest(left, top) {
        let [best, least] = [null, REACH];
        spots.forEach((spot, number) => {
          // A named dot wins over its unnamed neighbours, when the pointer is on its ring.
          const gap = Math.hypot(spot[0] - left, spot[1] - top);
          const pull = gap < 3 && marks.some(({ word }) => word === points.words[number]) ? -1 : gap;
          if (pull <= least) [best, least] = [number, pull];
        });
        return best;
      },
    };
  }

  const pick = (number, event) => points.masked[number] === "1" || choose(points.words[number], event);
  const { node, redraw, close } = chart("Map of the guesses", draw, pick, canvas);
  const zoom = el("div", { class: "wn-modes", role: "group", "aria-label": "Map" }, ...zoomButtons);

  function update({ map }, everyone) {
    const isSame = points === (map.zoom ?? everyone);
    points = map.zoom ?? everyone;
    if (!isSame) ranges = points.words.length ? [extent(points.x), extent(points.y, points.axes.y.log)] : [];
    const fits = ({ at }) => at.length === ranges.length && ranges.every(([a, b], i) => a <= at[i] && at[i] <= b);
    marks = map.marks.filter((mark) => ranges.length && fits(mark));
    setText(title, points.title);
    for (const [on, node] of zoomButtons.entries()) node.setAttribute("aria-pressed", !!on === !!map.zoom);
    zoomButtons[0].ariaDisabled = !map.hasWhole;
    zoomButtons[0].title = map.hasWhole ? "" : "Here only the leaders are judged for both players";
    setText(againstLabel, `Against ${map.opponent} play`);
    const isSure = [...points.losing].every((flag, number) => flag === "0" || points.unproved[number] === "0");
    const risk = points.losing.includes("1")
      ? [el("span", { style: `color:${RISK_COLOUR}` }, "✕"), ` ${isSure ? SURE_LOSS : FOUND_LOSS}. `]
      : [];
    const absent = map.marks.filter((mark) => mark.role !== "best" && !marks.includes(mark)).map(({ word }) => word);
    const note = absent.length ? `Off the map: ${absent.join(", ")}. ` : "";
    legend.replaceChildren(note, ...risk, "Click for a word, Shift+click for a rival.");
    redraw(isSame);
  }
  const foot = el("div", { class: "wn-map-foot" }, legend, el("label", {}, against, againstLabel));
  return { node: el("section", { class: "wn-map" }, heading(title, zoom), node, foot), against, update, close };
}
