// Opens the visitor's own pack, zip or folder of maps, on the page that has no game of its own.

import { Files } from "./chipwalk.js";
import { element, focusGame } from "./elements.js";

/** The most that a drop may hold. It is all read into memory, twice over. */
const MOST_BYTES = 512 * 2 ** 20;
const MOST_FILES = 60_000;

/** @typedef {{ path: string, file: File }} Found */

const starts = element("#starts", HTMLSelectElement);
/** @type {Files | undefined} */
let opened;

/**
 * Adds all the files in and below `entry` to `found`, but for hidden ones.
 * @param {FileSystemEntry} entry
 * @param {Found[]} found
 */
async function gather(entry, found) {
  if (entry.name.startsWith(".") || found.length > MOST_FILES) return;
  if (entry.isFile) {
    const file = await new Promise((take, fail) => /** @type {FileSystemFileEntry} */ (entry).file(take, fail));
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((take, fail) => reader.readEntries(take, fail));
    if (some.length === 0) return;
    for (const inner of some) await gather(inner, found);
  }
}

/**
 * @param {DataTransfer} dropped
 * @returns {Promise<Found[]>}
 */
async function filesOf(dropped) {
  // A drop can be looked at only until the first wait.
  const items = Array.from(dropped.items, (item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  /** @type {Found[]} */
  const found = [];
  for (const { entry, file } of items) {
    if (entry?.isDirectory) await gather(entry, found);
    else if (file) found.push({ path: file.name, file });
  }
  return found;
}

/** @param {Found[]} found */
async function open(found) {
  if (found.length === 0) return;
  const bytes = found.reduce((sum, { file }) => sum + file.size, 0);
  if (found.length > MOST_FILES || bytes > MOST_BYTES) {
    throw new Error(`The limit is ${MOST_FILES} files and ${MOST_BYTES / 2 ** 20} MiB. Open a smaller folder.`);
  }
  const paths = found.map(({ path }) => path);
  const contents = [];
  for (const { file } of found) contents.push(new Uint8Array(await file.arrayBuffer()));
  const isArchive = found.length === 1 && /\.(zip|chipwalk)$/i.test(paths[0]);
  const files = isArchive ? Files.fromBytes(paths[0], contents[0]) : Files.fromList("", paths, contents);
  opened?.free();
  opened = files;
  starts.replaceChildren(...files.starts().map((start) => new Option(start)));
  starts.hidden = starts.length === 1;
  await files.play(starts.value);
}

/**
 * Shows why `opening` has failed, if it does. The game in play then goes on.
 * @param {Promise<void> | undefined} opening
 */
function report(opening) {
  const refusal = element("#refusal", HTMLElement);
  refusal.textContent = "";
  const explain = (/** @type {Error} */ { message }) => {
    const advice = message.includes("no such file") ? ". Open the folder that holds the map and its tilesets." : "";
    refusal.textContent = message + advice;
  };
  opening?.catch(explain).finally(focusGame);
}

export function offerOpening() {
  element("#opener", HTMLElement).hidden = false;
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    if (event.dataTransfer) report(filesOf(event.dataTransfer).then(open));
  });
  for (const picker of [element("#open-files", HTMLInputElement), element("#open-folder", HTMLInputElement)]) {
    picker.addEventListener("change", () => {
      report(open(Array.from(picker.files ?? [], (file) => ({ path: file.webkitRelativePath || file.name, file }))));
      picker.value = "";
    });
  }
  starts.addEventListener("change", () => report(opened?.play(starts.value)));
}
