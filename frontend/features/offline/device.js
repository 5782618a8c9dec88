/** What every page knows of play on this device before it fetches anything more. */

import { readStored, writeStored } from "../../lib/storage.js";

/**
 * Given by each page of the static copy. Its addresses are relative to the page.
 * @typedef {object} Copy
 * @property {string} root
 * @property {boolean} hasSite false in an export
 * @property {string} worker
 * @property {Record<string, string> | null} runtime
 */

/**
 * @typedef {object} Notes
 * @property {boolean} [keep] the player's choice, if they have made one
 * @property {boolean} [isKept] whether a whole release was there, when a page last looked
 * @property {boolean} [wasOffered]
 * @property {boolean} [hasGames]
 */

/** Null on the site's own pages. @type {Copy | null} */
export const COPY = JSON.parse(document.querySelector("script#device")?.textContent ?? "null");
export const HAS_SITE = COPY?.hasSite ?? true;
export const ROOT = new URL(COPY?.root ?? "/device/", location.href);

/** @returns {Notes} */
export const notes = () => readStored("device.offline") ?? {};

/** @param {Notes} changes */
export const note = (changes) => writeStored("device.offline", { ...notes(), ...changes });

export const isInstalled = () => matchMedia("(display-mode: standalone)").matches;

/** An export, and an icon on the Home Screen, keep the game unasked. */
export const wantsKeeping = () => notes().keep ?? (!HAS_SITE || isInstalled());
