/** Lists in storage, which other tabs and later pages share. */

import { readStored, writeStored } from "./storage.js";

/** Each item is there once. Beyond `most` of them, the oldest go. @param {string} name */
export function storedList(name, most = Infinity) {
  /** @returns {string[]} */
  const all = () => readStored(name) ?? [];
  /** @param {any} item */
  const has = (item) => all().includes(item);
  /** @param {(item: string) => boolean} isKept */
  const keep = (isKept) => all().every(isKept) || writeStored(name, all().filter(isKept));
  return {
    all,
    has,
    /** @param {any} item */
    add: (item) => has(item) || writeStored(name, [...all(), item].slice(-most)),
    /** @param {any} item */
    remove: (item) => keep((each) => each !== item),
    keep,
  };
}
