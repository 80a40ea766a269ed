// Chinese ideographs and Korean syllables, which would make the player a fifth larger.

const SIDE = 16;

/** @type {Record<string, string | undefined>} */
let packed = {};

/** @param {Record<string, string>} bitmaps Those of the built-in font that the game's files have, in Base64. */
export function setIdeographs(bitmaps) {
  packed = bitmaps;
}

/**
 * Sixteen rows of two bytes. A letter that was not packed, such as one that the player types, is in the browser's font.
 * @param {string} letter
 * @returns {Uint8Array}
 */
export function bitmapOf(letter) {
  const own = packed[letter];
  if (own) return Uint8Array.from(atob(own), (byte) => byte.charCodeAt(0));

  const bitmap = new Uint8Array((SIDE * SIDE) / 8);
  const pen = new OffscreenCanvas(SIDE, SIDE).getContext("2d");
  if (!pen) return bitmap;
  pen.font = `${SIDE}px sans-serif`;
  pen.fillText(letter, 0, SIDE - 2);
  const colours = pen.getImageData(0, 0, SIDE, SIDE).data;
  for (let pixel = 0; pixel < SIDE * SIDE; pixel++) {
    if (colours[4 * pixel + 3] > 100) bitmap[pixel >> 3] |= 0x80 >> (pixel % 8);
  }
  return bitmap;
}
