/** Sets of table ids in storage, so that other tabs and later pages share them. */

import { readStored, writeStored } from "../lib/storage.js";

/** @param {string} name */
export function storedIds(name) {
  /** @returns {string[]} */
  const all = () => readStored(name) ?? [];
  /** @param {string} id */
  const has = (id) => all().includes(id);
  return {
    all,
    has,
    /** @param {string} id */
    add: (id) => has(id) || writeStored(name, [...all(), id]),
    /** @param {string} id */
    remove: (id) =>
      has(id) &&
      writeStored(
        name,
        all().filter((each) => each !== id),
      ),
  };
}
