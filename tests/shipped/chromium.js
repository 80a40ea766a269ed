// Debian's Chromium, and the plainest of static hosts for it.

import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import { chromium } from "playwright-core";

const FLAGS = {
  WebGL2: [],
  WebGPU: ["--enable-unsafe-webgpu", "--enable-features=Vulkan", "--use-angle=swiftshader", "--use-vulkan=swiftshader"],
};
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" };

/** Starts a browser in which the player will draw with `backend`. */
export function launch(backend) {
  const places = process.env.PATH.split(path.delimiter).map((folder) => path.join(folder, "chromium"));
  const args = [...FLAGS[backend], "--autoplay-policy=document-user-activation-required"];
  return chromium.launch({ executablePath: places.find(fs.existsSync), args });
}

/** Serves `folder` on loopback, under a path and with no headers but the type. Gives its address. */
export async function serve(folder) {
  const server = http.createServer((request, response) => {
    const name = decodeURIComponent(new URL(request.url, "http://host").pathname).replace("/a path/", "");
    const file = path.join(folder, path.normalize(`/${name}`), name.endsWith("/") ? "index.html" : "");
    fs.readFile(file, (error, bytes) => {
      response.writeHead(error ? 404 : 200, { "content-type": TYPES[path.extname(file)] ?? "text/plain" });
      response.end(bytes);
    });
  });
  await new Promise((resolve) => server.unref().listen(0, "127.0.0.1", resolve));
  return `http://127.0.0.1:${server.address().port}/a%20path/`;
}
