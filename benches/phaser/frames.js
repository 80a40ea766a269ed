// The frames of `chipwalk bench` in a page, drawn by the web player or by one of Phaser's tile layers.
//
// The peer gets its best case: all tiles in one texture, and walkers that are culled and test no collisions.

const SIZE = { width: 1920, height: 1080 };
const WARM_UP = 10;
const FRAMES = 20;
const CELL = 16;
const COLUMNS = 64;

/** @typedef {(number: number) => void} DrawFrame */

/** @returns {Promise<DrawFrame>} */
async function openChipwalk(canvas, zoom, npcs) {
  const { default: init, Bench, Files } = await import("./chipwalk.js");
  await init({ module_or_path: await (await fetch("chipwalk_bg.wasm")).arrayBuffer() });
  const pack = new Uint8Array(await (await fetch("scene.chipwalk")).arrayBuffer());
  const bench = await Bench.open(Files.fromBytes("scene", pack), canvas, zoom, npcs);
  return (number) => bench.frame(number);
}

/** Gives `map` one tileset in place of all that it has, and gives the picture of that. */
async function mergeTilesets(map) {
  const last = map.tilesets.at(-1);
  const rows = Math.ceil((last.firstgid + last.tilecount) / COLUMNS);
  const sheet = Object.assign(document.createElement("canvas"), { width: COLUMNS * CELL, height: rows * CELL });
  const corner = (id, columns) => [(id % columns) * CELL, Math.floor(id / columns) * CELL, CELL, CELL];
  const tiles = [];
  for (const [number, tileset] of map.tilesets.entries()) {
    const picture = await createImageBitmap(await (await fetch(`tileset${number}.png`)).blob());
    const first = tileset.firstgid - 1;
    for (let id = 0; id < tileset.tilecount; id++) {
      sheet.getContext("2d").drawImage(picture, ...corner(id, tileset.columns), ...corner(first + id, COLUMNS));
    }
    for (const { id, animation } of tileset.tiles?.filter((tile) => tile.animation) ?? []) {
      tiles.push({ id: first + id, animation: animation.map((frame) => ({ ...frame, tileid: first + frame.tileid })) });
    }
  }
  const size = { imagewidth: sheet.width, imageheight: sheet.height, columns: COLUMNS, tilecount: rows * COLUMNS };
  map.tilesets = [{ ...map.tilesets[0], ...size, name: "all", tiles }];
  return sheet;
}

/** Phaser reads no compressed layer. */
async function unpack(layer) {
  const bytes = Uint8Array.from(atob(layer.data), (letter) => letter.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  const data = Array.from(new Uint32Array(await new Response(stream).arrayBuffer()));
  return { ...layer, data, encoding: undefined, compression: undefined };
}

/** Where the camera of `chipwalk bench` is on one axis. */
function reflected(travelled, room) {
  return room <= 0 ? room / 2 : room - Math.abs((travelled % (2 * room)) - room);
}

/** @returns {Promise<DrawFrame>} */
async function openPhaser(canvas, zoom, npcs, isOnGpu) {
  const Phaser = await import("./phaser.esm.js");
  const data = await (await fetch("scene.json")).json();
  const sheet = await mergeTilesets(data);
  data.layers = await Promise.all(data.layers.filter((layer) => layer.visible).map(unpack));
  const settings = { ...SIZE, type: Phaser.WEBGL, canvas, pixelArt: true, audio: { noAudio: true } };
  const scene = await new Promise((resolve) => {
    new Phaser.Game({
      ...settings,
      scene: {
        create() {
          resolve(this);
        },
      },
    });
  });
  scene.game.loop.stop();
  scene.textures.addCanvas("all", sheet).add("walker", 0, 0, 0, CELL, 1.5 * CELL);
  scene.cache.tilemap.add("map", { format: Phaser.Tilemaps.Formats.TILED_JSON, data });
  const map = scene.make.tilemap({ key: "map" });
  const tileset = map.addTilesetImage("all");
  map.layers.forEach((_, number) => map.createLayer(number, tileset, 0, 0, isOnGpu));

  const random = new Phaser.Math.RandomDataGenerator(["0"]);
  const homes = Array.from({ length: npcs }, () =>
    [map.widthInPixels, map.heightInPixels].map((side) => random.between(0, side)),
  );
  const walkers = homes.map(([x, y]) => scene.add.image(x, y, "all", "walker"));
  const camera = scene.cameras.main.setZoom(zoom);
  const view = [SIZE.width / zoom, SIZE.height / zoom];
  const rooms = [map.widthInPixels - view[0], map.heightInPixels - view[1]];
  return (number) => {
    camera.centerOn(...rooms.map((room, axis) => reflected(Math.floor(room / 2) + number, room) + view[axis] / 2));
    walkers.forEach((walker, index) => {
      walker.x = homes[index][0] + reflected(number, CELL);
      walker.visible = camera.worldView.contains(walker.x, walker.y);
    });
    scene.game.step((number * 1000) / 60, 1000 / 60);
  };
}

/** @returns {Promise<number>} In milliseconds, from the start of a frame until the GPU has finished it. */
export async function medianFrame(program, zoom, npcs) {
  const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), SIZE));
  const open = program === "chipwalk" ? openChipwalk : openPhaser;
  const drawFrame = await open(canvas, zoom, npcs, program === "TilemapGPULayer");
  const gl = canvas.getContext("webgl2") ?? canvas.getContext("webgl");
  const times = [];
  for (let number = 0; number < WARM_UP + FRAMES; number++) {
    const began = performance.now();
    drawFrame(number);
    // Reading a pixel waits for the GPU.
    gl.bindFramebuffer(gl.FRAMEBUFFER, null);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
    times.push(performance.now() - began);
  }
  return times.slice(WARM_UP).sort((a, b) => a - b)[FRAMES / 2];
}
