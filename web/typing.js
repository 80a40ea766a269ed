// The answer to an `ask`. It is typed in an unseen field, since a canvas gets no input method and no phone's keyboard.

import { editAnswer, setKey } from "./chipwalk.js";
import { element, focusGame } from "./elements.js";

/** @type {Record<string, string | undefined>} */
const GAME_KEYS = {
  Enter: "confirm",
  Escape: "cancel",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
};

const field = element("#answer", HTMLInputElement);
/** What the game has been told that the field holds. */
let told = "";

/**
 * @param {string} text
 * @returns {string[]}
 */
function lettersOf(text) {
  return Array.from(new Intl.Segmenter().segment(text), (letter) => letter.segment);
}

export function listenToTyping() {
  field.addEventListener("input", () => {
    const [old, now] = [lettersOf(told), lettersOf(field.value)];
    let kept = 0;
    while (kept < old.length && old[kept] === now[kept]) kept++;
    editAnswer(old.length - kept, now.slice(kept).join(""));
    told = field.value;
  });
  field.addEventListener("keydown", (event) => {
    const key = event.isComposing ? undefined : GAME_KEYS[event.key];
    // A key that is still down from closing the last message does nothing.
    const isLeftOver = event.repeat && event.key !== "Backspace";
    if (key || isLeftOver) event.preventDefault();
    if (key && !isLeftOver) {
      setKey(key, true);
      setKey(key, false);
    }
  });
}

/**
 * Starts to take typing, from the `answer` so far, or with none stops.
 * @param {string | undefined} answer
 */
export function setAnswer(answer) {
  field.hidden = answer === undefined;
  field.value = told = answer ?? "";
  if (field.hidden) focusGame();
  else field.focus({ preventScroll: true });
}
