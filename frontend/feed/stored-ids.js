/** Sets of table ids in storage, so that other tabs and later pages share them. */

import { readStored, writeStored } from "../lib/storage.js";

/** @param {string} name */
export function storedIds(name) {
  /** @returns {string[]} */
  const all = () => readStored(name) ?? [];
  /** @param {string} id */
  const has = (id) => all().includes(id);
  /** @param {(id: string) => boolean} isKept */
  const keep = (isKept) => all().every(isKept) || writeStored(name, all().filter(isKept));
  return {
    all,
    has,
    /** @param {string} id */
    add: (id) => has(id) || writeStored(name, [...all(), id]),
    /** @param {string} id */
    remove: (id) => keep((each) => each !== id),
    keep,
  };
}
