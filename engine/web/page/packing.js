// How JSON is written in the part of an address from its #, which docs/formats.md describes.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { crc32 } from "./crc.js";

const PREFIX = "#link=";
const VERSION = "2";
const CHECKED = /^(#link=(\d+)\.(.*)\.)([0-9a-f]{8})$/;
// Version 1 has no number and no checksum. It has no dot either, so neither is taken for the other.
const UNCHECKED = /^#link=([\w-]+)={0,2}$/;
const LONGEST = 64 * 1024;
const LARGEST_INFLATED = 1024 * 1024;
// Characters. No link is shorter, and the anchors that other sites add to an address seldom longer.
const SHORTEST = 32;
const DAMAGED = "it has been cut short or changed";

/** @param {string} cause */
const refusal = (cause) => new Error(`This link cannot be opened: ${cause}.`);

/**
 * @param {string} text
 * @returns {string} its CRC-32
 */
function checksum(text) {
  return crc32(strToU8(text)).toString(16).padStart(8, "0");
}

/** @param {string} json */
export function pack(json) {
  const base64 = btoa(strFromU8(deflateSync(strToU8(json), { level: 9 }), true));
  const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const body = `${PREFIX}${VERSION}.${packed}.`;
  return body + checksum(body);
}

/**
 * @param {string} hash
 * @returns {boolean} whether it was meant as a link, though even its first word may be damaged
 */
export function isLink(hash) {
  if (hash.length >= SHORTEST) return true;
  return hash.length > 1 && PREFIX.startsWith(hash.slice(0, PREFIX.length));
}

/** @param {string} packed */
function inflate(packed) {
  let inflated;
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    // Whatever will not fit is dropped, and the rest is then no JSON.
    inflated = inflateSync(bytes, { out: new Uint8Array(LARGEST_INFLATED + 1) });
    const json = new TextDecoder("utf-8", { fatal: true }).decode(inflated);
    JSON.parse(json);
    return json;
  } catch {
    const isTooLarge = inflated && inflated.length > LARGEST_INFLATED;
    throw refusal(isTooLarge ? `it holds over ${LARGEST_INFLATED >> 20} MB` : DAMAGED);
  }
}

/**
 * @param {string} hash
 * @returns {{ json: string, isChecked: boolean }} or throws a message for the user
 */
export function unpack(hash) {
  if (hash.length > PREFIX.length + LONGEST) throw refusal(`it is over ${LONGEST / 1024} KB`);
  const unchecked = hash.match(UNCHECKED);
  if (unchecked) return { json: inflate(unchecked[1]), isChecked: false };
  const [, body, version, packed, sum] = hash.match(CHECKED) ?? [];
  if (!body || sum !== checksum(body)) throw refusal(DAMAGED);
  if (version !== VERSION) throw refusal("it was made by a later version of Hogline");
  return { json: inflate(packed), isChecked: true };
}
