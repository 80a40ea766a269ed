// What the tests of the web player and of the Windows program share.

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PNG } from "pngjs";

export const ROOT = path.resolve(import.meta.dirname, "../..");
export const GAME = path.join(import.meta.dirname, "game");
export const FOLDER = fs.mkdtempSync(path.join(os.tmpdir(), "chipwalk-"));
process.on("exit", () => fs.rmSync(FOLDER, { recursive: true, force: true }));

/** Runs the Linux program in the tests' folder, and gives what it prints. */
export function chipwalk(...words) {
  const env = { ...process.env, XDG_DATA_HOME: FOLDER, XDG_CONFIG_HOME: FOLDER, XDG_RUNTIME_DIR: FOLDER };
  return execFileSync(path.join(ROOT, "target/release/chipwalk"), words, { cwd: FOLDER, env, encoding: "utf8" });
}

export function write(name, content) {
  fs.writeFileSync(path.join(FOLDER, name), content);
  return path.join(FOLDER, name);
}

export function read(name) {
  return fs.readFileSync(path.join(FOLDER, name));
}

/** Writes the demo with `maths.luau` on a key, and its walkthrough with a tap of that. Gives how that ends on Linux. */
export function writeWalkthrough() {
  fs.cpSync(path.join(ROOT, "assets/demo"), path.join(FOLDER, "demo"), { recursive: true });
  fs.copyFileSync(path.join(import.meta.dirname, "maths.luau"), path.join(FOLDER, "demo/maths.luau"));
  write("demo/game.toml", read("demo/game.toml").toString().replace("[keys]", "[keys]\nextra2 = 'maths.luau'"));
  const steps = fs.readFileSync(path.join(ROOT, "tests/demo/walkthrough.txt"), "utf8");
  write("walkthrough.txt", steps.replace("press run", "tap extra2\npress run"));
  return JSON.parse(chipwalk("replay", "demo", "walkthrough.txt"));
}

/** The frame that the Linux program draws of the test game after `input`. */
export function nativeFrame(input, width, height) {
  write("input.txt", input);
  chipwalk("replay", GAME, "input.txt", "--screenshot", "native.png", "--size", `${width}x${height}`);
  return read("native.png");
}

/** The part of their pixels in which two PNG files differ by more than `tolerance` of 255. */
export function difference(first, second, tolerance) {
  const [a, b] = [first, second].map((file) => PNG.sync.read(file));
  if (a.width !== b.width || a.height !== b.height) return 1;
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) {
    if ([0, 1, 2].some((channel) => Math.abs(a.data[at + channel] - b.data[at + channel]) > tolerance)) count++;
  }
  return count / (a.width * a.height);
}

/** Waits for `look` to give something true. Only a failing test waits long. */
export async function eventually(look) {
  for (const began = Date.now(); Date.now() - began < 60_000; await sleep(50)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`it never happened: ${look}`);
}
