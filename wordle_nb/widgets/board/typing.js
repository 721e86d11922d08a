// The row being typed, and what is typed while Python has yet to answer.

const isLetter = (key) => typeof key === "string" && key !== "Enter" && key !== "Backspace";

export function makeTyping(shell) {
  const kept = shell.draft("rows", { game: null, played: 0, rows: [] });
  let [game, played] = [null, 0]; // of the last view
  let draft = [];
  let awaited = null; // the action on its way, with its number
  let ahead = []; // keys and actions since then
  let isRefused = false; // whether the draft is as Python refused it
  let skipped = []; // each refused word that the player had already typed past

  function edit(letters, key) {
    if (key === "Backspace") letters.pop();
    else if (letters.length < shell.view.length) letters.push(key);
  }

  function forward(action) {
    awaited = { ...action, number: shell.send(action) };
  }

  function take(key) {
    if (awaited) ahead.push(key);
    else if (key.type) forward(key);
    else if (shell.view.over) return;
    else if (key !== "Enter") {
      // A letter has no room in a full row, so after a refusal it begins another word.
      if (isRefused && isLetter(key) && draft.length === shell.view.length) draft = [];
      isRefused = false;
      edit(draft, key);
    } else if (draft.length) {
      isRefused = false;
      forward({ type: "guess", word: draft.join("") });
    }
  }

  const keep = () => Object.assign(kept, { game, played, rows: drafts() });

  /** Take a letter, "Backspace", "Enter", or an action that later keys have to wait for. */
  function press(key) {
    if (!awaited && !draft.length) skipped = []; // the board had caught up, so it could be read
    take(key);
    keep();
    shell.redraw();
  }

  /** The rows not yet coloured. Keys typed ahead are echoed as if each word will be accepted. */
  function drafts() {
    const rows = awaited?.type === "guess" ? [draft, []] : [[...draft]];
    for (const key of ahead) {
      if (key.type) break;
      if (key !== "Enter") edit(rows.at(-1), key);
      else if (rows.at(-1).length) rows.push([]);
    }
    return shell.view.over ? [] : rows;
  }

  /** What was typed in this game and not played, before the cell ran again. */
  function keptKeys() {
    if (kept.game !== game || kept.played > played) return [];
    const rows = kept.rows.slice(played - kept.played);
    return rows.flatMap((letters) => ["Enter", ...letters]).slice(1);
  }

  function takeReply({ type, word, refusal }) {
    const keys = ahead;
    [awaited, ahead, isRefused] = [null, [], type === "guess" && Boolean(refusal)];
    if (isRefused && isLetter(keys.find((key) => key !== "Enter"))) {
      skipped.push({ word, refusal });
      draft = [];
    }
    keys.forEach(take);
    keep();
  }

  /** Take in a new view, and the actions that it answers. */
  function receive(replies) {
    const isNewGame = shell.view.game !== game;
    if (isNewGame || shell.view.played !== played) [draft, isRefused] = [[], false];
    ({ game, played } = shell.view);
    if (isNewGame) keptKeys().forEach(take);
    const reply = replies.find(({ number }) => number === awaited?.number);
    if (reply) takeReply(reply);
  }

  const hasLetters = () => drafts().flat().length > 0;
  return { press, drafts, receive, hasLetters, skipped: () => skipped, isRefused: () => isRefused };
}
