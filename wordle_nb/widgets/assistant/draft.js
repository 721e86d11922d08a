// The row that is being entered: a field for its word, and one for its colours on every board.

import { h } from "../shared/draw.js";
import { isEnter } from "../shared/keys.js";
import { button, lettersOf, range, textField } from "../shared/parts.js";

/** The symbol of the colour that a click gives to a tile of `colour`. No colour counts as grey. */
export function nextSymbol({ cycle }, colour) {
  const place = cycle.findIndex(([name]) => name === colour);
  return cycle[(Math.max(0, place) + 1) % cycle.length][1];
}

/** `onChange` hears of every change. */
export function makeDraft(shell, onChange) {
  const typed = shell.draft("row", { word: "", colours: "" });
  const unsolved = () => shell.view.boards.flatMap((board, number) => (board.solved ? [] : [number]));
  let coloured = unsolved(); // the boards that the colours are for, in their order
  let setAside = []; // by board: its colours from before it was solved

  /** The word, and the colours that were typed after it. */
  function parts(text = typed.word) {
    const [guess, ...after] = text.replaceAll(",", " ").trim().split(/\s+/);
    return { guess, after: after.join(" ") };
  }
  const letters = () => lettersOf(parts().guess);
  const whole = () => (letters().length === shell.view.length ? parts().guess : "");
  const isStarted = () => Boolean(typed.word || typed.colours);
  const tileCount = () => shell.view.length * coloured.length;

  /** The colours so far, board after board. Short codes such as :red_square: get no preview. */
  function colours() {
    const text = (typed.colours.trim() || parts().after).normalize("NFKC");
    return text.includes(":") ? [] : [...text].map((symbol) => shell.view.symbols[symbol]).filter(Boolean);
  }

  function coloursOn(board) {
    return coloured.includes(board) ? colours().slice(coloured.indexOf(board) * shell.view.length) : [];
  }

  /** The colours so far on one board, as symbols. What is left out is grey. */
  function patternOn(board) {
    const { cycle, length } = shell.view;
    const symbolOf = (colour) => (cycle.find(([name]) => name === colour) ?? cycle[0])[1];
    return range(length).map((place) => symbolOf(coloursOn(board)[place]));
  }

  function fill(word, colours) {
    Object.assign(typed, { word, colours });
    onChange();
    shell.redraw();
  }

  const fillPatterns = (patterns) => fill(parts().guess, patterns.map((pattern) => pattern.join("")).join(" "));

  function cycle(board, place) {
    const patterns = coloured.map(patternOn);
    patterns[coloured.indexOf(board)][place] = nextSymbol(shell.view, coloursOn(board)[place]);
    fillPatterns(patterns);
  }

  /**
   * Keep each board's colours on it when others become solved or unsolved. But colours typed after
   * a row that solves a board (`afterNewRow`) already leave that board out.
   */
  function followBoards(afterNewRow) {
    if (`${unsolved()}` === `${coloured}`) return;
    const mustMove = colours().length > 0 && !(afterNewRow && colours().length < tileCount());
    if (mustMove) for (const board of coloured) setAside[board] = patternOn(board);
    coloured = unsolved();
    const allGrey = Array(shell.view.length).fill(shell.view.cycle[0][1]);
    if (mustMove && coloured.length) fillPatterns(coloured.map((board) => setAside[board] ?? allGrey));
  }

  function submit() {
    shell.focus();
    if (!typed.word.trim()) return;
    shell.send({ type: "add", ...typed });
    setAside = [];
    fill("", "");
  }

  function onkeydown(event) {
    if (!isEnter(event) || (event.shiftKey && !isStarted())) return;
    event.stopPropagation();
    submit();
  }

  /**
   * Several lines in place of a guess are rows, which Python reads. Once the guess is complete, what
   * is pasted is its colours: on several boards, the next one's.
   */
  function onpaste(event) {
    const { target } = event;
    const pasted = event.clipboardData.getData("text").trim();
    const text = pasted.replace(/\s+/g, " ");
    const replacesAll = target.selectionEnd - target.selectionStart === target.value.length;
    if (target.matches(".wn-word") && replacesAll && /[\r\n]/.test(pasted)) {
      event.preventDefault();
      fill(text, "");
      submit();
      return;
    }
    const isEditing = target.selectionStart !== target.selectionEnd || (target.matches(".wn-word") && parts().after);
    if (letters().length < shell.view.length || isEditing) return;
    event.preventDefault();
    const before = colours().length < tileCount() ? typed.colours : "";
    fill(typed.word, `${before} ${text}`.trim());
    if (colours().length >= tileCount() || coloured.length === 1) submit();
  }

  // The colours are in one field at a time: the one where they were last typed.
  const typeWord = ({ target }) => fill(target.value, parts(target.value).after ? "" : typed.colours);
  const typeColours = ({ target }) => fill(parts().after ? parts().guess : typed.word, target.value);

  function draw() {
    const field = (label, selector, attributes) =>
      h("label", {}, label, textField(selector, { onkeydown, onpaste, ...attributes }));
    return h(
      "div.wn-fields",
      {},
      field("Guess", "input.wn-word", { placeholder: "your guess", value: typed.word, oninput: typeWord }),
      field("Colours", "input.wn-colours", {
        placeholder: "type or paste",
        value: typed.colours,
        oninput: typeColours,
      }),
      button("Add row", submit),
    );
  }

  /** Put a refused row back if there is room. It is selected, so that the next word replaces it. */
  function giveBack(row) {
    if (isStarted()) return;
    fill(row.word, row.colours);
    shell.root.querySelector(".wn-word").select();
  }

  /** Take an advised word. Colours that were given for another word go with that one. */
  function take(guess) {
    shell.focus();
    fill(guess, letters().length ? "" : typed.colours);
  }
  return { draw, letters, whole, colours, coloursOn, cycle, followBoards, take, giveBack, isStarted };
}
