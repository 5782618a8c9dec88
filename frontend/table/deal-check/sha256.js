/** SHA-256 from a library. Browsers offer their own only over HTTPS, which a home network lacks. */

import { bytesToHex, sha256 as hashBytes } from "../../vendor/noble-hashes.js";

/** The hash of a text's UTF-8 bytes, in hex. @param {string} text */
export const sha256 = (text) => bytesToHex(hashBytes(new TextEncoder().encode(text)));
