// The leaderboard. Python sorts it, and sends one page.

import { h } from "../shared/draw.js";
import { button, steadyButton, table } from "../shared/parts.js";

export function drawLeaderboard({ leaderboard: board, fields }, controls) {
  function column({ name, label, meaning }) {
    const isSorted = name === board.sortedBy;
    const sort = () => controls.send({ type: "sort", column: name, reverse: isSorted && !board.isReversed });
    return {
      key: name,
      heading: button(label, sort, { title: meaning }, ".wn-plain"),
      scope: "col",
      "aria-sort": isSorted ? "other" : null,
      "data-order": isSorted && (board.isReversed ? "reverse" : "best"),
      // A narrow window does without some columns, but never without the one that it is sorted by.
      class: { [`wn-spare-${name}`]: !isSorted, "wn-risk": name === "loss_chance" },
    };
  }

  function row({ word, isOnPage, place, cells }) {
    const role = ["word", "rival"].find((field) => fields[field].name === word);
    // The whole row takes a click. Its button is for the keyboard.
    const name = isOnPage ? button(word, null, {}, ".wn-plain") : word.replaceAll(" +", "\n+");
    return {
      class: { "wn-listed": isOnPage, "wn-typed": !isOnPage, [`wn-as-${role}`]: role },
      onclick: (event) => isOnPage && controls.choose(word, event),
      cells: [place, name, ...board.columns.slice(1).map((figure) => cells[figure.name])],
    };
  }

  const places = { heading: board.rows.some(({ place }) => place) && "#", "aria-label": "Place" };
  const grid = table([places, ...board.columns.map(column)], board.rows.map(row), { "aria-label": "Leaderboard" });
  const turn = (by) => () => controls.send({ type: "page", by });
  const paging = h(
    "div.wn-controls",
    {},
    h("span.wn-muted", {}, board.range),
    steadyButton("‹", turn(-1), board.hasEarlier, { "aria-label": "Previous page" }),
    steadyButton("›", turn(1), board.hasMore, { "aria-label": "Next page" }),
  );
  return h(
    "section.wn-leaders",
    {},
    h("div.wn-heading", {}, h("h4", {}, board.title), paging),
    h("div.wn-scroll", {}, grid),
    h("div.wn-legend", {}, board.note),
  );
}
