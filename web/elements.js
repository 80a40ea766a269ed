// Finds the parts of index.html.

/**
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (!(found instanceof kind)) throw new Error(`index.html has no ${selector}`);
  return found;
}

/** Sends the keyboard to the game. */
export function focusGame() {
  document.querySelector("canvas")?.focus({ preventScroll: true });
}
