// The Windows program under Wine.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { chipwalk, difference, eventually, FOLDER, GAME, read, ROOT, write, writeWalkthrough } from "./support.js";

const EXE = path.join(ROOT, "target/release/chipwalk.exe");

const server = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1280x720x24"]);
const [display] = await once(server.stdout, "data");
const env = {
  ...process.env,
  DISPLAY: `:${display.toString().trim()}`,
  XDG_RUNTIME_DIR: FOLDER,
  WINEPREFIX: path.join(FOLDER, "wine"),
  WINEDEBUG: "-all",
  // Wine would offer to download .NET and a browser.
  WINEDLLOVERRIDES: "mscoree,mshtml=",
};
after(() => {
  run("wineserver", "--wait");
  server.kill();
});

function run(program, ...words) {
  return execFileSync(program, words, { cwd: FOLDER, env, encoding: "utf8", timeout: 240_000, maxBuffer: 2 ** 28 });
}

function headers(program) {
  return run("x86_64-w64-mingw32-objdump", "-p", program);
}

test("it needs no DLL that Windows lacks", () => {
  const libraries = Array.from(headers(EXE).matchAll(/DLL Name: (\S+)/g), ([, name]) => name);
  assert.ok(libraries.some((name) => /kernel32/i.test(name)));
  assert.deepEqual(
    libraries.filter((name) => /^lib/i.test(name)),
    [],
  );
});

test("the demo's walkthrough ends as on Linux", () => {
  const native = writeWalkthrough();
  assert.deepEqual(JSON.parse(run("wine", EXE, "replay", "demo", "walkthrough.txt")), native);
});

test("render and pack give what they do on Linux", () => {
  const town = path.join(ROOT, "assets/demo/maps/town.tmx");
  chipwalk("render", town, "-o", "linux.png");
  run("wine", EXE, "render", town, "-o", "windows.png");
  assert.equal(difference(read("linux.png"), read("windows.png"), 1), 0);

  chipwalk("pack", GAME, "-o", "linux.chipwalk");
  run("wine", EXE, "pack", GAME, "-o", "windows.chipwalk");
  write("input.txt", "tap right\ntap extra1\ntype Ann");
  assert.equal(chipwalk("replay", "windows.chipwalk", "input.txt"), chipwalk("replay", "linux.chipwalk", "input.txt"));
  assert.match(run("wine", EXE, "pack", GAME, "--web", "-o", "site"), /site: \d+ files/);
});

test("a game made on Linux has no console, and plays and saves once it is signed", async () => {
  chipwalk("pack", GAME, "--executable", "--runtime", EXE, "-o", "plain.exe");
  assert.match(headers(EXE), /Windows CUI/);
  assert.match(headers("plain.exe"), /Windows GUI/);
  const subject = ["-subj", "/CN=test", "-keyout", "key.pem", "-out", "certificate.pem"];
  run("openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", ...subject);
  run("osslsigncode", "sign", "-certs", "certificate.pem", "-key", "key.pem", "-in", "plain.exe", "-out", "game.exe");
  assert.match(run("wine", "game.exe", "--licenses"), /GNU Unifont/);

  const game = spawn("wine", ["game.exe", "--size", "320x240", "--record", "run.txt"], { cwd: FOLDER, env });
  try {
    await eventually(() => fs.existsSync(path.join(FOLDER, "run.txt")) && read("run.txt").length > 0);
    const window = run("xdotool", "search", "--sync", "--onlyvisible", "--name", "& Co").trim();
    run(
      "xdotool",
      "windowfocus",
      "--sync",
      window,
      "sleep",
      "1",
      "key",
      "--delay",
      "400",
      "Return",
      "Down",
      "x",
      "Down",
      "z",
      "z",
    );
    const saves = path.join(
      env.WINEPREFIX,
      "drive_c/users",
      os.userInfo().username,
      "AppData/Roaming/chipwalk/data/saves",
    );
    const files = () => (fs.existsSync(saves) ? fs.readdirSync(saves, { recursive: true }) : []);
    const slot = await eventually(() => files().find((file) => file.endsWith("slot-1.json")));
    write("none.txt", "");
    const loaded = JSON.parse(chipwalk("replay", GAME, "none.txt", "--load", path.join(saves, slot)));
    assert.deepEqual(loaded.hero.cell, [10, 8]);
  } finally {
    game.kill();
  }
});
