// The buttons on the screen, which show once there is a finger to press them.

import { setKey } from "./chipwalk.js";
import { element } from "./elements.js";

const DIRECTIONS = ["up", "down", "left", "right"];
/** No direction is held this near the middle of the cross, in CSS pixels. */
const DEAD_ZONE = 10;
/** A finger holds two directions once the lesser part of its way from the middle is this much of the greater. */
const DIAGONAL = 0.6;

/** @type {Set<string>} */
const held = new Set();

/**
 * @param {string} key
 * @param {boolean} isDown
 */
function hold(key, isDown) {
  if (held.has(key) === isDown) return;
  if (isDown) held.add(key);
  else held.delete(key);
  setKey(key, isDown);
}

/**
 * Calls `follow` with each move of a finger on `target`, and with nothing when it is lifted.
 * @param {HTMLElement} target
 * @param {(finger?: PointerEvent) => void} follow
 */
function track(target, follow) {
  target.addEventListener("pointerdown", (event) => {
    // The game keeps the focus.
    event.preventDefault();
    target.setPointerCapture(event.pointerId);
    follow(event);
  });
  target.addEventListener("pointermove", (event) => target.hasPointerCapture(event.pointerId) && follow(event));
  target.addEventListener("pointerup", () => follow());
  target.addEventListener("pointercancel", () => follow());
}

export function listenToTouch() {
  const show = () => document.body.classList.add("has-touch");
  if (matchMedia("(pointer: coarse)").matches) show();
  addEventListener("pointerup", (event) => event.pointerType === "touch" && show());

  const cross = element("#cross", HTMLElement);
  track(cross, (finger) => {
    const x = finger ? finger.offsetX - cross.clientWidth / 2 : 0;
    const y = finger ? finger.offsetY - cross.clientHeight / 2 : 0;
    const least = Math.max(DEAD_ZONE, DIAGONAL * Math.max(Math.abs(x), Math.abs(y)));
    hold("left", x < -least);
    hold("right", x > least);
    hold("up", y < -least);
    hold("down", y > least);
  });
}

/**
 * Makes a button for each of the keys that the game uses.
 * @param {string[]} keys
 * @param {string[]} labels
 */
export function setButtons(keys, labels) {
  // A button that is replaced never hears its finger lift. The player is busy until this call is over.
  setTimeout(() => held.forEach((key) => hold(key, false)));
  const buttons = keys.map((key, index) => {
    const button = Object.assign(document.createElement("button"), { name: key, textContent: labels[index] });
    track(button, (finger) => hold(key, Boolean(finger)));
    return button;
  });
  element("#keys", HTMLElement).replaceChildren(...buttons.filter((button) => !DIRECTIONS.includes(button.name)));
}
