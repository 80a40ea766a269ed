// The folder of `pack --web` in Chromium, with real keys and touches.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { launch, serve } from "./chromium.js";
import { chipwalk, difference, eventually, FOLDER, GAME, nativeFrame, read, ROOT } from "./support.js";
import { write, writeWalkthrough } from "./support.js";

const SIZE = { width: 640, height: 480 };
const START = [10, 7];
/** Two drivers round light a little differently, and so stipple a few pixels into the next band. */
const TOLERANCE = 3;
const MOST_DIFFERENT = 0.01;

chipwalk("pack", GAME, "--web", "-o", "site");
chipwalk("new", "other");
chipwalk("pack", "other", "--web", "-o", "other-site");
fs.cpSync(path.join(ROOT, "target/release/web"), path.join(FOLDER, "player"), { recursive: true });
write(
  "frame.html",
  `<link rel=icon href="data:,"><body style="margin:0;height:4000px"><iframe src="site/" width=400 height=300></iframe>`,
);
const host = await serve(FOLDER);

async function state(page) {
  return JSON.parse(await page.evaluate(async () => (await import("./chipwalk.js")).state()));
}

function comesTo(page, cell) {
  return eventually(async () => (await state(page)).hero.pixel.every((along, axis) => along === cell[axis] * 16));
}

function isIn(page, name) {
  return eventually(async () => (await state(page)).state === name);
}

async function tap(page, keys) {
  for (const key of keys.split(" ")) await page.keyboard.press(key, { delay: 60 });
}

/** Waits for the game to have the screen and the keys. */
async function loaded(page) {
  await page.waitForSelector("#status", { state: "hidden" });
  await page.waitForFunction(() => document.querySelector("canvas").width > 300);
}

/** Waits for the page to show what the Linux program draws after `input`. */
async function showsNative(page, input) {
  const native = nativeFrame(input, SIZE.width, SIZE.height);
  await eventually(async () => difference(await page.screenshot(), native, TOLERANCE) < MOST_DIFFERENT);
}

function slots(page) {
  return page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("slot")));
}

test("the player is at most 3 MB gzipped", () => {
  const files = fs.readdirSync(path.join(FOLDER, "site")).filter((name) => name !== "game.chipwalk");
  const bytes = files.reduce((sum, name) => sum + gzipSync(read(`site/${name}`)).length, 0);
  assert.ok(bytes <= 3_000_000, `${bytes}`);
});

for (const backend of ["WebGL2", "WebGPU"]) {
  describe(backend, () => {
    let browser, context, lines, faults;
    before(async () => (browser = await launch(backend)));
    after(() => browser.close());
    afterEach(async () => {
      await context.close();
      assert.deepEqual(faults, []);
    });

    /** Opens a page in a fresh profile. `prepare` runs in it before any of its own scripts. */
    async function open(address, options = {}, prepare = () => {}) {
      context = await browser.newContext({ viewport: SIZE, ...options });
      await context.addInitScript(prepare);
      const page = await context.newPage();
      [lines, faults] = [[], []];
      page.on("console", (line) => (line.type() === "error" ? faults : lines).push(line.text()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on(
        "request",
        (request) =>
          /^(blob|data):/.test(request.url()) || request.url().startsWith(host) || faults.push(request.url()),
      );
      await page.goto(host + address);
      return page;
    }

    async function newGame(options, prepare) {
      const page = await open("site/", options, prepare);
      await loaded(page);
      await tap(page, "Enter");
      await isIn(page, "playing");
      return page;
    }

    test("keys walk, and the frame is the native one, with none of the maker's keys", async () => {
      const page = await newGame();
      const kind = backend === "WebGPU" ? "webgpu" : "webgl2";
      assert.ok(await page.evaluate((kind) => Boolean(document.querySelector("canvas").getContext(kind)), kind));
      await tap(page, "F3 F4 Minus m ArrowRight ArrowRight ArrowUp Enter");
      await showsNative(page, "tap right\ntap right\ntap up\ntap confirm\nwait 2000");
      assert.equal(await page.title(), "<img src=x> & Co");
      assert.equal(await page.locator("img, b").count(), 0);
    });

    test("a save and the settings outlast a reload, and are no other game's", async () => {
      const page = await newGame();
      await tap(page, "ArrowDown");
      await comesTo(page, [10, 8]);
      await tap(page, "x ArrowDown z z x ArrowDown ArrowDown z ArrowLeft");
      await eventually(() => page.evaluate(() => Object.values(localStorage).join().includes("volume = 70")));
      await page.reload();
      await loaded(page);
      await tap(page, "Enter Enter");
      await comesTo(page, [10, 8]);

      const folders = await page.evaluate(() => Object.keys(localStorage).map((key) => key.split("/").at(-2)));
      assert.ok(folders.every((folder) => folder.startsWith("shipped-")));
      await page.goto(`${host}other-site/`);
      await loaded(page);
      await tap(page, "Enter");
      await eventually(async () => (await state(page)).state !== "menu");
    });

    test("a finger taps a cell, and holds the buttons", async () => {
      const page = await open("site/", { hasTouch: true, isMobile: true });
      await loaded(page);
      await page.tap("button[name=confirm]");
      await isIn(page, "playing");
      await page.touchscreen.tap(SIZE.width / 2 + 16, SIZE.height / 2 + 64);
      await comesTo(page, [10, 9]);
      await page.tap("#cross", { position: { x: 120, y: 66 } });
      await comesTo(page, [11, 9]);
      await page.tap("button[name=cancel]");
      await isIn(page, "menu");
    });

    test("play goes on after the context is lost", async () => {
      const page = await newGame({}, () => {
        const request = globalThis.GPUAdapter?.prototype.requestDevice;
        if (!request) return;
        GPUAdapter.prototype.requestDevice = async function (wanted) {
          return (globalThis.device = await request.call(this, wanted));
        };
      });
      await tap(page, "ArrowLeft");
      await comesTo(page, [9, 7]);
      await page.evaluate(() => {
        globalThis.device?.destroy();
        document.querySelector("canvas").getContext("webgl2")?.getExtension("WEBGL_lose_context").loseContext();
      });
      await eventually(() => lines.some((line) => line.includes("device again")));
      await showsNative(page, "tap left");
      await tap(page, "ArrowLeft");
      await comesTo(page, [8, 7]);
    });

    // The rest do not depend on how the frame is drawn.
    if (backend !== "WebGL2") return;

    test("the demo's walkthrough ends as on Linux", async () => {
      const native = writeWalkthrough();
      assert.ok(native.flags.includes("maths") && native.state === "game-over");
      chipwalk("pack", "demo", "-o", "site/demo.chipwalk");
      const page = await open("site/");
      await loaded(page);
      const printed = await page.evaluate(async (input) => {
        const { Files } = await import("./chipwalk.js");
        const pack = await (await fetch("demo.chipwalk")).arrayBuffer();
        return Files.fromBytes("demo", new Uint8Array(pack)).replay(input);
      }, read("walkthrough.txt").toString());
      assert.deepEqual(JSON.parse(printed), native);
    });

    test("in a frame, it fits that and its keys do not scroll the page", async () => {
      const page = await open("frame.html");
      const frame = page.frames()[1];
      await loaded(frame);
      await page.mouse.click(5, 5);
      await tap(page, "Enter ArrowDown Space PageDown");
      await comesTo(frame, [10, 9]);
      assert.equal(await page.evaluate(() => scrollY), 0);
      await page.evaluate(() => (document.querySelector("iframe").width = 500));
      await frame.waitForFunction(() => document.querySelector("canvas").width === 500);
    });

    test("it has a texel for each of the display's real pixels", async () => {
      const page = await newGame({ deviceScaleFactor: 2 });
      await page.waitForFunction((width) => document.querySelector("canvas").width === width, 2 * SIZE.width);
    });

    test("it pauses while hidden, and its sound starts with the first key", async () => {
      const page = await open("site/", {}, () => {
        const start = AudioBufferSourceNode.prototype.start;
        AudioBufferSourceNode.prototype.start = function () {
          globalThis.music = this;
          start.call(this);
        };
      });
      const sound = (name) => page.waitForFunction((name) => globalThis.music?.context.state === name, name);
      const setVisibility = (value) =>
        page.evaluate((value) => {
          Object.defineProperty(document, "visibilityState", { value, configurable: true });
          document.dispatchEvent(new Event("visibilitychange"));
        }, value);
      await loaded(page);
      await tap(page, "Enter");
      await sound("running");
      await setVisibility("hidden");
      await sound("suspended");
      const { hash } = await state(page);
      await sleep(300);
      assert.equal((await state(page)).hash, hash);
      await setVisibility("visible");
      await sound("running");
      await eventually(async () => (await state(page)).hash !== hash);
    });

    test("a pad walks, and F11 fills the screen", async () => {
      const page = await newGame({}, () => {
        const buttons = Array.from({ length: 17 }, () => ({ pressed: false, touched: false, value: 0 }));
        const pad = { id: "Pad", index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
        globalThis.pad = pad;
        navigator.getGamepads = () => [pad];
      });
      await page.evaluate(() => (pad.axes[0] = -1));
      await eventually(async () => (await state(page)).hero.cell[0] < START[0]);
      await tap(page, "F11");
      await page.waitForFunction(() => document.fullscreenElement);
    });

    test("an answer is typed, with an input method too", async () => {
      const page = await newGame();
      await tap(page, "q");
      await page.waitForSelector("#answer:focus");
      await tap(page, "z x Backspace");
      await page.keyboard.insertText("名前");
      await tap(page, "Enter");
      await eventually(async () => (await state(page)).flags.includes("named z名前"));
      await tap(page, "ArrowLeft");
      await comesTo(page, [9, 7]);
    });

    test("saves are exported, and imported into an empty browser", async () => {
      const page = await newGame();
      await tap(page, "ArrowDown");
      await comesTo(page, [10, 8]);
      const download = page.waitForEvent("download");
      await tap(page, "x ArrowDown z z x ArrowDown ArrowDown z ArrowUp ArrowUp ArrowUp z");
      const file = await (await download).path();
      await page.evaluate(() => localStorage.clear());
      const picker = page.waitForEvent("filechooser");
      await tap(page, "ArrowDown z");
      await (await picker).setFiles(file);
      await eventually(async () => (await slots(page)).length === 1);
      await page.reload();
      await loaded(page);
      await tap(page, "Enter Enter");
      await comesTo(page, [10, 8]);
    });

    test("the player is told when storage is full", async () => {
      const page = await newGame();
      await page.evaluate(() => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
          try {
            localStorage.setItem(`${size}`, "x".repeat(size));
          } catch {}
        }
      });
      await tap(page, "x ArrowDown z z");
      await eventually(() => lines.some((line) => line.includes("storage is full")));
      assert.deepEqual(await slots(page), []);
    });

    test("the player is told when storage is refused, and can still play", async () => {
      await newGame({}, () => {
        const refuse = () => {
          throw new DOMException("no", "SecurityError");
        };
        Object.defineProperty(globalThis, "localStorage", { get: refuse });
      });
      assert.ok(lines.some((line) => line.includes("refuses the game its storage")));
    });

    test("with no game it plays the demo, and opens a pack, a zip or a folder", async () => {
      const page = await open("player/");
      const plays = (map) => eventually(async () => (await state(page)).map === map);
      const drop = async (file) => {
        const data = { items: [], files: [path.join(FOLDER, file)], dragOperationsMask: 1 };
        const devtools = await context.newCDPSession(page);
        for (const type of ["dragEnter", "dragOver", "drop"]) {
          await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
        }
      };
      await loaded(page);
      await plays("throne.tmx");
      await drop("other");
      await plays("village.tmx");
      await drop("site/game.chipwalk");
      await plays("room.tmx");

      execFileSync("python3", ["-m", "zipfile", "-c", "maps.zip", "other/maps", "other/tilesets"], { cwd: FOLDER });
      await drop("maps.zip");
      await page.selectOption("#starts", "maps/village.tmx");
      await plays("village.tmx");
      await drop("frame.html");
      await page.getByText("no map of Tiled or LDtk").waitFor();
      await plays("village.tmx");
    });
  });
}
