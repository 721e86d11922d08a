// What the explorer's two charts share: scales, axes, a tip, and a cursor for the mouse and the keys.

import { h } from "../shared/draw.js";
import { isNotebookKey } from "../shared/keys.js";
import { range } from "../shared/parts.js";

const MARGIN = { left: 52, right: 10, top: 10, bottom: 36 };

export const clamp = (value, low, high) => Math.max(low, Math.min(value, high));
export const formatted = (number, decimals = 0) =>
  number.toLocaleString("en", { minimumFractionDigits: decimals, maximumFractionDigits: decimals });

/** About `wanted` round numbers from `low` to `high`. */
export function roundNumbers(low, high, wanted, leastStep = 0) {
  const power = 10 ** Math.floor(Math.log10((high - low) / wanted));
  const steps = [1, 2, 5, 10].map((factor) => factor * power);
  const step = Math.max(leastStep, steps.find((size) => (high - low) / size <= wanted) ?? 10 * power);
  const first = Math.ceil(low / step);
  return range(Math.floor(high / step) - first + 1).map((index) => Number(((first + index) * step).toPrecision(10)));
}

/** Maps data from `low` to `high` onto pixels from `from` to `to`. */
export function scale(low, high, from, to, isLog = false) {
  const bend = isLog ? Math.log : (value) => value;
  return (value) => from + ((bend(value) - bend(low)) / (bend(high) - bend(low))) * (to - from);
}

/** Each axis is `{ at: its scale, ticks, label }`. */
export function drawAxes({ left, right, top, bottom }, x, y) {
  const decimalsOf = ({ ticks }) => Math.max(0, ...ticks.map((tick) => String(tick).split(".")[1]?.length ?? 0));
  return h(
    "g.wn-axes",
    {},
    h("path.wn-grid-lines", { d: y.ticks.map((tick) => `M${left},${y.at(tick)}H${right}`).join("") }),
    h("path", { d: `M${left},${bottom}H${right}${x.ticks.map((tick) => `M${x.at(tick)},${bottom}v4`).join("")}` }),
    x.ticks.map((tick) => h("text", { x: x.at(tick), y: bottom + 16 }, formatted(tick, decimalsOf(x)))),
    y.ticks.map((tick) => h("text.wn-end", { x: left - 4, y: y.at(tick) + 4 }, formatted(tick, decimalsOf(y)))),
    h("text.wn-axis-label", { x: (left + right) / 2, y: bottom + 32 }, x.label),
    h("text.wn-axis-label", { transform: `translate(10,${(top + bottom) / 2}) rotate(-90)` }, y.label),
  );
}

/**
 * A chart of numbered items, which remembers its size and its cursor. `draw(layOut)` describes it.
 * `layOut(box)` returns null for an empty chart, or else:
 *
 * - `shapes` for the SVG, and perhaps a `backdrop` to lie under it.
 * - `count`, the number of items, and `start`, the item where the keys begin.
 * - `name`, which changes when the items do, so that the cursor leaves.
 * - `nearest(x, y)`, the item under the pointer, or null.
 * - `spot(item)`, `marker(item)` and `tip(item)`, for the cursor.
 * - `pick(item, event)`, for a click or Enter.
 */
export function makeChart(shell, label) {
  let [width, height] = [0, 0];
  let [layout, cursor] = [null, null];
  const watcher = new ResizeObserver(([{ target }]) => {
    if (target.clientWidth === width && target.clientHeight === height) return;
    [width, height] = [target.clientWidth, target.clientHeight];
    shell.redraw();
  });

  function moveCursor(item) {
    if (item === cursor) return;
    cursor = item;
    shell.redraw();
  }

  function followPointer(event) {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    moveCursor(layout ? layout.nearest(event.clientX - left, event.clientY - top) : null);
  }

  function onkeydown(event) {
    if (!layout || isNotebookKey(event)) return;
    const [from, leap] = [cursor ?? layout.start, Math.ceil(layout.count / 20)];
    const step = cursor === null ? 0 : 1; // the first press of an arrow only shows the cursor
    const moves = { ArrowLeft: -step, ArrowRight: step, PageUp: -leap, PageDown: leap, Home: -Infinity, End: Infinity };
    if (event.key in moves) moveCursor(clamp(from + moves[event.key], 0, layout.count - 1));
    else if (event.key === "Escape") moveCursor(null);
    else if (event.key === "Enter" || event.key === " ") {
      moveCursor(from);
      layout.pick(from, event);
    } else return;
    event.preventDefault();
  }

  const attributes = {
    tabindex: 0,
    role: "application",
    "aria-label": `${label}. Arrow keys move, Enter picks.`,
    afterDraw: (node) => watcher.observe(node),
    onpointermove: followPointer,
    onpointerdown: followPointer,
    onpointerleave: ({ pointerType }) => pointerType !== "touch" && moveCursor(null), // a tap's click comes after this
    onblur: () => moveCursor(null),
    // A click's place is rounded to whole pixels, where another dot may be nearer than the one shown.
    onclick: (event) => cursor !== null && layout.pick(cursor, event),
    onkeydown,
  };

  function tip() {
    if (cursor === null) return h("div.wn-tip", { role: "status" });
    const [x, y] = layout.spot(cursor);
    // The further right the item, the more of the tip lies to its left, so it never leaves the chart.
    const style = `left:${x}px;top:${y - 12}px;translate:${(-100 * x) / width}% -100%`;
    return h("div.wn-tip", { role: "status", style }, layout.tip(cursor));
  }

  function draw(layOut) {
    const box = { left: MARGIN.left, right: width - MARGIN.right, top: MARGIN.top, bottom: height - MARGIN.bottom };
    const before = layout;
    layout = width ? layOut({ ...box, width, height }) : null; // it has no width until it is on the page
    if (layout?.name !== before?.name || layout?.count !== before?.count) cursor = null;
    const marker = h("g.wn-cursor", {}, cursor !== null && layout.marker(cursor));
    return h(
      "div.wn-chart",
      attributes,
      layout?.backdrop,
      h("svg", { "aria-hidden": true }, layout?.shapes, marker),
      tip(),
    );
  }
  return { draw, close: () => watcher.disconnect() };
}
