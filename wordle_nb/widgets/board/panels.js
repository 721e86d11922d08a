// What stands beside the tiles.

import { h } from "../shared/draw.js";
import { button, paragraphs, table } from "../shared/parts.js";

const section = (name, heading, ...children) => h(`section.wn-${name}`, {}, h("h4", {}, heading), children);

export function coachPanel(shell) {
  const { coach, over } = shell.view;
  if (!coach || over) return null;
  const allWords = { title: "Let hints use obscure words too", "aria-pressed": coach.allWords };
  const buttons = [
    shell.actionButton("Hint", { type: "hint" }),
    shell.actionButton("All words", { type: "allWords" }, allWords),
    shell.revealButton(),
  ];
  const hint = coach.hint && [
    h("span.wn-hint", {}, shell.text(coach.hint.text)),
    " ",
    shell.working("The engine is checking…"),
    h("div.wn-muted.wn-reasons", {}, paragraphs(shell.text(coach.hint.reasons))),
  ];
  return section(
    "coach",
    "Coach",
    h("div.wn-summary", {}, coach.summary),
    h("div.wn-muted", {}, paragraphs(coach.notes)),
    h("div.wn-buttons", {}, buttons),
    h("div", { role: "status" }, hint),
  );
}

export function reviewPanel(shell) {
  const { review } = shell.view;
  if (!review) return null;
  const { html, headings = [], rows = [], legend = [] } = review;
  const columns = headings.map((heading) => ({ heading }));
  const lines = rows.map((cells) => ({ cells: shell.text(cells) }));
  return section(
    "review",
    ["Review ", shell.working("The engine is working…")],
    html && h("div.wn-report", { html }),
    rows.length > 0 && table(columns, lines),
    shell.revealButton(),
    h("div.wn-muted.wn-legend", {}, paragraphs(legend)),
  );
}

/** Returns the function that draws it. */
export function makeSharePanel(shell) {
  let lastCopy = { game: null, text: "", isBlocked: false };

  async function copy(text) {
    const { game } = shell.view;
    shell.focus();
    try {
      await navigator.clipboard.writeText(text);
      lastCopy = { game, text, isBlocked: false };
    } catch {
      lastCopy = { game, text, isBlocked: true };
    }
    shell.redraw();
  }

  return () => {
    const { game, share, review } = shell.view;
    if (!share) return null;
    const wasTried = lastCopy.game === game;
    const outcome = lastCopy.isBlocked ? "The clipboard is blocked. Select the result and copy it." : "Copied.";
    const withCosts = { title: "The grid with the words left and each turn's cost. It gives no letter away." };
    const buttons = [
      button("Copy result", () => copy(share)),
      review?.share && button("Copy with costs", () => copy(review.share), withCosts),
      h("span.wn-muted", { role: "status" }, wasTried && outcome),
    ];
    return h(
      "section.wn-result",
      {},
      h("div.wn-buttons", {}, buttons),
      wasTried && lastCopy.isBlocked && h("pre.wn-share", {}, lastCopy.text),
    );
  };
}

export function statisticsPanel({ statistics }) {
  if (!statistics) return null;
  const { title, played, won, streak, bestStreak, spread, notes } = statistics;
  const figures = Object.entries({ played, won, streak, best: bestStreak }).map(([name, value]) =>
    h("div", {}, h("b", {}, value), name),
  );
  const most = Math.max(1, ...spread.map(([, games]) => games));
  const bars = spread.map(([turns, games]) =>
    h(
      "div.wn-spread",
      { role: "img", "aria-label": `${games} won in ${turns}` },
      h("span", {}, turns),
      h("span", { style: `flex-grow:${games / most}`, "data-colour": games ? "correct" : "none" }, games),
    ),
  );
  const aboutTheLog = h("div.wn-muted.wn-log-notes", {}, paragraphs(notes));
  return section("statistics", title, h("div.wn-figures", {}, figures), bars, aboutTheLog);
}

/** A short list's words, since hardly any word that comes to mind would be among them. */
export function wordsPanel({ words }) {
  const summary = h("summary", {}, `Words in this list: ${words.length}`);
  return words.length > 0 && h("details.wn-list", {}, summary, h("p.wn-muted", {}, words.join(", ")));
}
