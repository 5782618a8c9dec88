/** A members-only site's entry code, kept from the link that brought it until there is a player. */

import { readStored, writeStored } from "../lib/storage.js";

/** Whether the site is for members, and the visitor isn't one yet. @param {Api.Site} site */
export const isOutsider = (site) => site.members_only && !site.player;

/** @returns {string | null} */
export const entryCode = () => readStored("entry-code") ?? null;

/** @param {string | null} code */
export const keepEntryCode = (code) => writeStored("entry-code", code);

const codeInFragment = () => new URLSearchParams(location.hash.slice(1)).get("code");

/** A link has it in the fragment. One made by release 1.1 or earlier has it in the query. */
export const codeInAddress = () =>
  codeInFragment() ?? new URLSearchParams(location.search).get("code");

/** This page's path, query and fragment, fit to be passed on. */
export function addressWithoutCode() {
  const address = new URL(location.href);
  if (address.searchParams.has("code")) address.searchParams.delete("code");
  if (codeInFragment() !== null) address.hash = "";
  return address.pathname + address.search + address.hash;
}
