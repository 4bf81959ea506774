// The checksum of a zip's files, and of a link.
import { gzipSync } from "fflate";

/**
 * @param {Uint8Array} bytes
 * @returns {number} their CRC-32, which fflate gives only in the last eight bytes of a gzip
 */
export function crc32(bytes) {
  return new DataView(gzipSync(bytes, { level: 0 }).slice(-8).buffer).getUint32(0, true);
}
