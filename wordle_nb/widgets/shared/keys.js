// Keeps keys from the notebook's shortcuts, where "d d" deletes a cell.

function isChord(event) {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

export function isNotebookKey(event) {
  return isChord(event) || (event.key === "Enter" && event.shiftKey);
}

/** Enter, with Shift or without. */
export function isEnter(event) {
  return event.key === "Enter" && !isChord(event) && !event.isComposing;
}

/**
 * Guard the keys that are typed inside `container`. `isTyping(event)` says whether one comes in
 * mid-word. Returns `isOurs(event)`, and `close()` to end the guard.
 */
export function watchKeys(container, isTyping) {
  // Someone who types in capitals often still holds Shift at Enter. If that ran the cell, their
  // next letters would be the notebook's shortcuts.
  let isShiftStillHeld = false; // since a key that was ours
  const isOurs = (event) => !isNotebookKey(event) || Boolean(isEnter(event) && (isShiftStillHeld || isTyping(event)));

  // Notebook 7 listens in the capture phase, so stopping the event is too late. But it skips a
  // target that has this attribute.
  function guard(event) {
    if (!(event.target instanceof Element && container.contains(event.target))) return;
    const ours = isOurs(event);
    event.target.toggleAttribute("data-lm-suppress-shortcuts", ours);
    if (event.key !== "Shift") isShiftStillHeld = event.shiftKey && ours;
    else if (!event.repeat) isShiftStillHeld = false;
  }
  // Other front ends, such as VS Code, listen as the event bubbles.
  const stop = (event) => isOurs(event) && event.stopPropagation();

  window.addEventListener("keydown", guard, true);
  container.addEventListener("keydown", stop);
  function close() {
    window.removeEventListener("keydown", guard, true);
    container.removeEventListener("keydown", stop);
  }
  return { isOurs, close };
}
