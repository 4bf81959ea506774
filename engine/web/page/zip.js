// Reads a zip. fflate's own reader checks no checksums, and takes a name from Windows for Latin-1.
import { inflateSync } from "fflate";
import { crc32 } from "./crc.js";

const SIGNATURES = { entry: 0x02014b50, end: 0x06054b50 };
const EXTRAS = { zip64: 0x0001, unicodeName: 0x7075 };
const METHODS = { stored: 0, deflated: 8 };
const ENCRYPTED = 1;
// In place of a number, this says that it is in the zip64 part.
const ELSEWHERE = 0xffffffff;
// The upper half of code page 850, in which a western Windows writes names. No browser decodes it.
const CODE_PAGE_850 =
  "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜø£Ø×ƒáíóúñÑªº¿®¬½¼¡«»░▒▓│┤ÁÂÀ©╣║╗╝¢¥┐" +
  "└┴┬├─┼ãÃ╚╔╩╦╠═╬¤ðÐÊËÈıÍÎÏ┘┌█▄¦Ì▀ÓßÔÒõÕµþÞÚÛÙýÝ¯´\u00ad±‗¾¶§÷¸°¨·¹³²■\u00a0";

/** @typedef {{ name: string, size: number, read: () => Bytes }} ZipEntry */

const damaged = (where = "") => new Error(`is damaged or cut short${where}, so nothing was added`);

/** @param {Bytes} bytes */
const viewOf = (bytes) => new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

/**
 * Many tools write UTF-8 without saying so, and none names its code page.
 * @param {Bytes} bytes
 */
function decodeName(bytes) {
  const asUtf8 = new TextDecoder().decode(bytes);
  if (!asUtf8.includes("\ufffd")) return asUtf8;
  const letter = (/** @type {number} */ byte) =>
    byte < 128 ? String.fromCharCode(byte) : CODE_PAGE_850[byte - 128];
  const asDos = Array.from(bytes, letter).join("");
  const asWindows = new TextDecoder("windows-1252").decode(bytes);
  // In the wrong code page, a small letter mostly comes out as a sign or a capital.
  const isWords = (/** @type {string} */ name) =>
    /^[ -~\p{L}]*$/u.test(name) && !/\p{Ll}(?![A-Z])\p{Lu}/u.test(name);
  return !isWords(asDos) && isWords(asWindows) ? asWindows : asDos;
}

/**
 * @param {Bytes} extras
 * @returns {Map<number, Bytes>} by their tags
 */
function splitExtras(extras) {
  const found = new Map();
  const view = viewOf(extras);
  for (let at = 0; at + 4 <= extras.length;) {
    const end = at + 4 + view.getUint16(at + 2, true);
    found.set(view.getUint16(at, true), extras.subarray(at + 4, end));
    at = end;
  }
  return found;
}

/**
 * @param {Bytes} zip
 * @param {number} at a line of its directory
 * @returns {ZipEntry & { next: number }}
 */
function entryAt(zip, at) {
  const view = viewOf(zip);
  const short = (/** @type {number} */ offset) => view.getUint16(offset, true);
  const long = (/** @type {number} */ offset) => view.getUint32(offset, true);
  const nameEnd = at + 46 + short(at + 28);
  const extrasEnd = nameEnd + short(at + 30);
  const written = zip.subarray(at + 46, nameEnd);
  const extras = splitExtras(zip.subarray(nameEnd, extrasEnd));
  const name = decodeName(extras.get(EXTRAS.unicodeName)?.subarray(5) ?? written)
    .replace(/[\\/]+/g, "/")
    .replace(/^\.\//, "");

  const wide = viewOf(extras.get(EXTRAS.zip64) ?? new Uint8Array());
  let used = 0;
  const [size, packedSize, header] = [24, 20, 42].map((offset) =>
    long(at + offset) === ELSEWHERE ? wide.getUint32(8 * used++, true) : long(at + offset),
  );

  function unpack() {
    const headerNameEnd = header + 30 + short(header + 26);
    const start = headerNameEnd + short(header + 28);
    const packed = zip.subarray(start, start + packedSize);
    // Whatever will not fit is dropped, and the checksum is then wrong.
    const out = new Uint8Array(size);
    const bytes =
      short(at + 10) === METHODS.stored ? packed.slice(0, size) : inflateSync(packed, { out });
    const isNamedAlike = String(zip.subarray(header + 30, headerNameEnd)) === String(written);
    if (!isNamedAlike || crc32(bytes) !== long(at + 16)) throw damaged();
    return /** @type {Bytes} */ (bytes);
  }

  function read() {
    if (short(at + 8) & ENCRYPTED) throw new Error("has a password. Zip it again without one");
    if (!Object.values(METHODS).includes(short(at + 10)))
      throw new Error("is packed in a way that Hogline cannot read. Zip it again with Deflate");
    try {
      return unpack();
    } catch {
      throw damaged(` at ${name}`);
    }
  }
  return { name, size, read, next: extrasEnd + short(at + 32) };
}

/**
 * @param {Bytes} zip
 * @returns {ZipEntry[]} with nothing yet unpacked
 */
export function readZip(zip) {
  const view = viewOf(zip);
  /** @type {ZipEntry[]} */
  const entries = [];
  try {
    let end = zip.length - 22;
    while (view.getUint32(end, true) !== SIGNATURES.end) end--;
    let at = view.getUint32(end + 16, true);
    if (at === ELSEWHERE) at = view.getUint32(view.getUint32(end - 12, true) + 48, true);
    while (view.getUint32(at, true) === SIGNATURES.entry) {
      const entry = entryAt(zip, at);
      entries.push(entry);
      at = entry.next;
    }
    const count = view.getUint16(end + 10, true);
    if (count === entries.length || count === 0xffff) return entries;
  } catch (thrown) {
    // A number has led outside the file.
    if (!(thrown instanceof RangeError)) throw thrown;
  }
  throw damaged();
}
