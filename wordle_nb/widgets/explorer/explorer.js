// Lays the explorer out and forwards its controls. Every figure comes from Python.

import { h } from "../shared/draw.js";
import { button, textField } from "../shared/parts.js";
import { mount } from "../shared/shell.js";
import { makeGroups, tileRow } from "./groups.js";
import { drawLeaderboard } from "./leaderboard.js";
import { makeMap } from "./map.js";

const PLAYERS = [
  ["perfect", "Perfect play", "Rank for a player who knows every word and never errs"],
  ["casual", "Casual play", "Rank for a typical person, by a model that is fitted to real games"],
];

/**
 * A control shows the user's edit until Python has answered, and then what Python holds. So typing
 * never waits, and a refused choice springs back.
 */
function makeControls(shell) {
  let edits = {}; // the latest action of each type

  function send(action) {
    shell.send(action);
    shell.redraw();
  }

  function edit(action) {
    edits[action.type] = action;
    shell.sendLatest(action);
    shell.redraw();
  }

  function field(type, label, placeholder) {
    const oninput = ({ target }) => edit({ type, text: target.value });
    const value = (edits[type] ?? shell.view.fields[type]).text;
    return h("label", {}, h("span", {}, label), textField("input", { value, placeholder, maxlength: 60, oninput }));
  }

  function checkbox(type, isOn, label) {
    const oninput = ({ target }) => edit({ type, on: target.checked });
    return h("label", {}, h("input", { type: "checkbox", checked: edits[type]?.on ?? isOn, oninput }), label);
  }

  function listMenu() {
    const oninput = ({ target }) => edit({ type: "list", name: target.value });
    const options = shell.view.lists.map((name) => h("option", {}, name));
    return h("label", {}, "List", h("select", { value: edits.list?.name ?? shell.view.list, oninput }, options));
  }

  function receive() {
    if (!shell.unanswered().length) edits = {};
  }

  const choose = (word, event) => edit({ type: event.shiftKey ? "rival" : "word", text: word });
  return { send, choose, field, checkbox, listMenu, receive };
}

function toolbar(shell, controls) {
  const players = PLAYERS.map(([name, label, title]) =>
    button(label, () => controls.send({ type: "player", name }), { title, "aria-pressed": name === shell.view.player }),
  );
  return h(
    "div.wn-toolbar",
    {},
    controls.listMenu(),
    shell.modeButtons(),
    h("div.wn-modes", { role: "group", "aria-label": "Player" }, players),
    controls.checkbox("familiar", shell.view.familiar, "Familiar words only"),
    shell.contrastButton(),
  );
}

function position(shell, controls) {
  const { clues, summary, offList, awaitsWord, progress } = shell.view;
  return h(
    "div.wn-position",
    {},
    clues.length > 0 && button("‹ Back", () => controls.send({ type: "back" })),
    clues.map(({ letters, colours }) => tileRow(letters, colours)),
    h("span.wn-muted", {}, `${summary} ${offList}`),
    !awaitsWord && shell.working(progress || "The engine is searching…"),
  );
}

function promptForWord(shell) {
  const { awaitsWord, length } = shell.view;
  if (awaitsWord) return shell.working("The engine is looking for a safe word. You can type your own meanwhile.");
  return `Type a word of ${length} letters, or several to play in a row.`;
}

/** One sentence for a newcomer. Under it is the word's standing, which unfolds the details. */
function verdict(shell, field) {
  const { name, headline, standing, details, hint } = shell.view.fields[field];
  const aside = hint || (field === "word" && !name && promptForWord(shell));
  const sentence = [name && [h("strong", {}, name), ` ${headline} `], h("span.wn-muted", {}, aside)];
  const fold = h(
    "details.wn-muted",
    { hidden: !details },
    h("summary", {}, shell.text(standing) || "Details"),
    h("p", {}, details),
  );
  return h(
    "div.wn-verdict",
    { class: { [`wn-as-${field}`]: true }, hidden: !name && !aside },
    h("p", { role: "status" }, sentence),
    fold,
    !details && standing && h("p.wn-muted", {}, shell.text(standing)),
  );
}

function build(shell) {
  const controls = makeControls(shell);
  const [map, groups] = [makeMap(shell, controls), makeGroups(shell, controls)];

  function receive() {
    controls.receive();
    // A dropped connection can lose the large parts of a view, which are sent only once.
    const isLost = ([name, edition]) => shell.model.get(name).edition !== edition;
    if (Object.entries(shell.view.editions).some(isLost) && !shell.unanswered().length) shell.send({ type: "resend" });
  }

  function figures(view) {
    const attributes = {
      "aria-busy": shell.unanswered().length > 0, // while a control is ahead of the figures, they fade
      onmousedown: (event) => event.shiftKey && event.preventDefault(), // or Shift+click would select text and cells
    };
    return h(
      "div.wn-figures",
      attributes,
      h("div.wn-verdicts", {}, verdict(shell, "word"), verdict(shell, "rival")),
      map.draw(shell.model.get("points").content),
      drawLeaderboard(view, controls),
      groups.draw(shell.model.get("splits").content),
    );
  }

  function draw(view) {
    const fields = [
      controls.field("word", "Word", "a word, or several"),
      controls.field("rival", "Versus", "another to compare"),
    ];
    return {
      attributes: { tabindex: -1 }, // a click between the controls must not hand the keys to the notebook
      children: [
        toolbar(shell, controls),
        h("div.wn-refusal", { role: "alert" }, shell.refusal),
        position(shell, controls),
        h("div.wn-entries", {}, fields),
        figures(view),
      ],
    };
  }

  function close() {
    map.close();
    groups.close();
  }
  return { draw, receive, close };
}

export default mount("explorer", build);
