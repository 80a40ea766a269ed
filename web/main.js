// Loads the player and the game, and starts it.

import init, { Files, noteFullscreen } from "./chipwalk.js";
import { element, focusGame } from "./elements.js";
import { setIdeographs } from "./ideographs.js";
import { offerOpening } from "./opener.js";
import { fail } from "./page.js";
import { listenToTouch } from "./touch.js";
import { listenToTyping } from "./typing.js";

/**
 * What `pack --web` says of the folder. `bytes` is the size of the player and the game together.
 * @typedef {{ game: string, bytes: number, opens_files: boolean, ideographs: Record<string, string> }} Contents
 */

/** The keys that stay the browser's, beside those with Ctrl, Alt or Cmd. */
const BROWSER_KEYS = ["F5", "F12", "Tab"];

const progress = element("progress", HTMLProgressElement);

/**
 * Reads a file of the folder, and moves the bar on by its bytes.
 * @param {string} name
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
async function load(name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok || !response.body) throw new Error(`${name} cannot be loaded (${response.status})`);
  const counter = new TransformStream({
    transform(chunk, next) {
      progress.value += chunk.length;
      next.enqueue(chunk);
    },
  });
  return new Uint8Array(await new Response(response.body.pipeThrough(counter)).arrayBuffer());
}

/** Keeps the game's keys, wheel and right button from scrolling the page or opening its menus. */
function claimInput() {
  const main = element("main", HTMLElement);
  main.addEventListener("contextmenu", (event) => event.preventDefault());
  main.addEventListener("wheel", (event) => event.ctrlKey || event.preventDefault(), { passive: false });
  addEventListener("keydown", (event) => {
    const isForGame = event.target instanceof HTMLCanvasElement || event.target === document.body;
    const isForBrowser = event.ctrlKey || event.altKey || event.metaKey || BROWSER_KEYS.includes(event.code);
    if (isForGame && !isForBrowser) {
      event.preventDefault();
      focusGame();
    }
  });
  addEventListener("focus", () => document.activeElement === document.body && focusGame());
  for (const change of ["fullscreenchange", "fullscreenerror"]) {
    document.addEventListener(change, () => noteFullscreen(Boolean(document.fullscreenElement)));
  }
}

async function start() {
  element("#name", HTMLElement).textContent = document.title;
  element("#needs-server", HTMLElement).hidden = true;
  /** @type {Contents} */
  const contents = JSON.parse(new TextDecoder().decode(await load("contents.json")));
  setIdeographs(contents.ideographs);
  progress.max = contents.bytes;
  progress.value = 0;
  const [, game] = await Promise.all([
    load("chipwalk_bg.wasm").then((bytes) => init({ module_or_path: bytes })),
    load(contents.game),
  ]);
  claimInput();
  listenToTouch();
  listenToTyping();
  // A game with no `id` keeps its saves under its address.
  const files = Files.fromBytes(new URL(contents.game, location.href).pathname, game);
  await files.play(files.starts()[0]);
  if (contents.opens_files) offerOpening();
}

start().catch((error) => fail(error.message));
