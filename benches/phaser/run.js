// Prints the median frame time of one program: node run.js PROGRAM FOLDER ZOOM NPCS [PICTURE.png]

import { launch, serve } from "../../tests/shipped/chromium.js";

const [program, folder, zoom, npcs, picture] = process.argv.slice(2);
const browser = await launch("WebGL2");
const page = await browser.newPage();
// The player needs its page, but not the game that this would start.
await page.route("**/main.js", (request) => request.abort());
await page.goto(`${await serve(folder)}index.html`);
const time = async (work) => (await import("./frames.js")).medianFrame(...work);
console.log(await page.evaluate(time, [program, Number(zoom), Number(npcs)]));
if (picture) await page.locator("canvas").screenshot({ path: picture });
await browser.close();
