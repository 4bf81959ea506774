// The game's icon as PNGs, which home screens need. It is only circles, so no library is needed to paint it.
import { deflateSync } from "node:zlib";
import { crc32 } from "./page/crc.js";

/** @typedef {{ x: number, y: number, radius: number, colour: number[] }} Circle in shares of the icon's side */

/** @param {string} colour such as #3f7fca */
const channels = (colour) => [...Buffer.from(colour.slice(1), "hex")];

/**
 * @param {string} svg
 * @returns {Circle[]} placed from its middle
 */
function circlesIn(svg) {
  const side = Number(svg.match(/viewBox="0 0 (\d+) \1"/)?.[1]);
  const shapes = svg.match(/<(?!svg|\/)[^>]*>/g) ?? [];
  return shapes.map((shape) => {
    const found = shape.match(/^<circle cx="(.+)" cy="(.+)" r="(.+)" fill="(#\w{6})"\s*\/>$/);
    if (!found || !side) throw new Error(`the icon must be circles in a square, but has ${shape}`);
    const [x, y, radius] = found.slice(1, 4).map((length) => Number(length) / side);
    return { x: x - 0.5, y: y - 0.5, radius, colour: channels(found[4]) };
  });
}

/** @type {(kind: string, data: Uint8Array) => Buffer} */
function chunk(kind, data) {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(kind, 4);
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** @type {(side: number, pixelAt: (x: number, y: number) => number[]) => Buffer} */
function png(side, pixelAt) {
  const EIGHT_BIT_RGBA = [8, 6];
  const header = Buffer.alloc(13);
  header.writeUInt32BE(side, 0);
  header.writeUInt32BE(side, 4);
  header.set(EIGHT_BIT_RGBA, 8);
  // Each row begins with a zero, for no filter.
  const stride = 1 + 4 * side;
  const rows = Buffer.alloc(side * stride);
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) rows.set(pixelAt(x, y), y * stride + 1 + 4 * x);
  return Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    chunk("IHDR", header),
    chunk("IDAT", deflateSync(rows)),
    chunk("IEND", new Uint8Array()),
  ]);
}

/**
 * @param {string} svg
 * @param {{ side: number, share?: number, ground?: string }} how the picture takes that share of the side
 */
export function paintIcon(svg, { side, share = 1, ground }) {
  const circles = circlesIn(svg);
  const scale = side * share;
  return png(side, (x, y) => {
    let colour = ground ? channels(ground) : circles[0].colour;
    let opacity = ground ? 1 : 0;
    for (const circle of circles) {
      const across = x + 0.5 - side / 2 - circle.x * scale;
      const down = y + 0.5 - side / 2 - circle.y * scale;
      const depth = circle.radius * scale - Math.hypot(across, down);
      const cover = Math.min(Math.max(depth + 0.5, 0), 1);
      colour = colour.map((was, i) => was + cover * (circle.colour[i] - was));
      opacity += cover * (1 - opacity);
    }
    return [...colour, 255 * opacity].map(Math.round);
  });
}
