/** SHA-256 (FIPS 180-4). Browsers offer their own only over HTTPS, which a home network lacks. */

/** @type {number[]} */
const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) {
  if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
}

/** @param {number} root */
const fractionBits = (root) => (root % 1) * 2 ** 32;
const START = Uint32Array.from(PRIMES.slice(0, 8), (prime) => fractionBits(Math.sqrt(prime)));
const ROUNDS = Uint32Array.from(PRIMES, (prime) => fractionBits(Math.cbrt(prime)));

/** @param {number} word @param {number} by */
const rotate = (word, by) => (word >>> by) | (word << (32 - by));

/** @param {Uint8Array} bytes */
function padded(bytes) {
  const message = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  message.set(bytes);
  message[bytes.length] = 0x80;
  const words = new DataView(message.buffer);
  words.setBigUint64(message.length - 8, BigInt(bytes.length * 8));
  return words;
}

/** @param {DataView} message @param {number} offset */
function schedule(message, offset) {
  const words = new Uint32Array(64);
  for (let i = 0; i < 16; i++) words[i] = message.getUint32(offset + 4 * i);
  for (let i = 16; i < 64; i++) {
    const [far, near] = [words[i - 15], words[i - 2]];
    const small0 = rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3);
    const small1 = rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10);
    words[i] = words[i - 16] + small0 + words[i - 7] + small1;
  }
  return words;
}

/** @param {Uint32Array} state @param {Uint32Array} words */
function compress(state, words) {
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    const big0 = rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22);
    const big1 = rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25);
    const first = h + big1 + ((e & f) ^ (~e & g)) + ROUNDS[i] + words[i];
    const second = big0 + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  }
  [a, b, c, d, e, f, g, h].forEach((word, i) => (state[i] += word));
}

/**
 * The hash of a text's UTF-8 bytes, in hex.
 * @param {string} text
 */
export function sha256(text) {
  const message = padded(new TextEncoder().encode(text));
  const state = START.slice();
  for (let offset = 0; offset < message.byteLength; offset += 64) {
    compress(state, schedule(message, offset));
  }
  return Array.from(state, (word) => word.toString(16).padStart(8, "0")).join("");
}
