/** A members-only site's entry code, kept from the link that brought it until there is a player. */

import { readStored, writeStored } from "../lib/storage.js";

/** @returns {string | null} */
export const entryCode = () => readStored("entry-code") ?? null;

/** @param {string | null} code */
export const keepEntryCode = (code) => writeStored("entry-code", code);
