// What the player asks of the page. The twin of `src/bin/chipwalk/window/browser/page.rs`.

import { importSaves, noteFullscreen } from "./chipwalk.js";
import { element, focusGame } from "./elements.js";

export { bitmapOf } from "./ideographs.js";
export { setButtons } from "./touch.js";
export { setAnswer } from "./typing.js";

const status = element("#status", HTMLElement);
let canvas = document.createElement("canvas");

/**
 * Puts a new canvas in place of the old one, whose context cannot be used again.
 * @returns {HTMLCanvasElement}
 */
export function newCanvas() {
  canvas = document.createElement("canvas");
  element("#screen", HTMLElement).replaceChildren(canvas);
  return canvas;
}

/**
 * Whether the canvas, which has to have a context by now, has one of WebGL that is lost.
 * @returns {boolean}
 */
export function isContextLost() {
  return canvas.getContext("webgl2")?.isContextLost() ?? false;
}

/** Takes the progress bar away. */
export function showGame() {
  status.hidden = true;
}

/**
 * Shows why the game cannot go on.
 * @param {string} text
 */
export function fail(text) {
  console.error(text);
  status.hidden = false;
  element("progress", HTMLElement).hidden = true;
  // Whatever fails next has only followed from the first.
  element("#problem", HTMLElement).textContent ||= text;
}

/** @param {string} text */
export function log(text) {
  console.log(text);
}

/** A page cannot close itself, so Quit leads back to the title screen. */
export function restart() {
  location.reload();
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/**
 * @param {number} width
 * @param {Uint8Array} colours Rows of red, green, blue and alpha.
 */
export function setIcon(width, colours) {
  const picture = new ImageData(new Uint8ClampedArray(colours), width);
  const icon = Object.assign(document.createElement("canvas"), { width, height: picture.height });
  icon.getContext("2d")?.putImageData(picture, 0, 0);
  element("#icon", HTMLLinkElement).href = icon.toDataURL();
}

/**
 * The buttons on the screen have to stay, so it is more than the canvas that fills it.
 * @param {boolean} isOn
 */
export function setFullscreen(isOn) {
  const change = async () => (isOn ? element("main", HTMLElement).requestFullscreen() : document.exitFullscreen());
  // A phone or a frame may refuse. The player is busy until this call is over.
  change().catch(() => setTimeout(() => noteFullscreen(Boolean(document.fullscreenElement))));
}

/**
 * @param {string} name
 * @param {Blob} content
 */
function download(name, content) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(content) });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** A canvas can be read only just after it has been drawn. */
export function downloadScreenshot() {
  requestAnimationFrame(() => canvas.toBlob((picture) => picture && download(`${Date.now()}.png`, picture)));
}

/**
 * @param {string} name
 * @param {string} text
 */
export function downloadText(name, text) {
  download(name, new Blob([text], { type: "application/json" }));
}

/** Has the player pick a file of saves. */
export function pickSaves() {
  const picker = Object.assign(document.createElement("input"), { type: "file", accept: ".json" });
  picker.addEventListener("change", async () => {
    for (const file of picker.files ?? []) importSaves(file.name, new Uint8Array(await file.arrayBuffer()));
    focusGame();
  });
  picker.click();
}

/** Opens the notices beside the game. */
export function showLicenses() {
  open("licenses.txt");
}
