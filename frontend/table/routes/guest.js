/** Making a visitor a guest, which on a members-only site takes an entry code. */

import { ApiError, post } from "../../net/api.js";
import {
  addressWithoutCode,
  codeInAddress,
  entryCode,
  isOutsider,
  keepEntryCode,
} from "../../net/entry-code.js";
import { openSession } from "../../net/session.js";
import { takeUpSettings } from "../../net/settings.js";
import { writeEntry } from "../model/history-entries.js";
import { state, update } from "../model/state.js";

/** Whether the visitor must type a code, because no link has brought one that works. */
const needsEntryCode = () => isOutsider(state.site) && !entryCode();

/**
 * Until there is a player the code stays in the fragment, since a chat app may hand the address to
 * another browser. After that it mustn't be passed on with the address.
 */
export function takeCodeFromAddress() {
  const code = codeInAddress();
  if (code === null) return;
  const address = new URL(addressWithoutCode(), location.href);
  if (!state.site.player) {
    keepEntryCode(code);
    address.hash = String(new URLSearchParams({ code }));
  }
  writeEntry("replace", { address: address.href });
}

/** Become a guest with no questions. False if that takes an entry code. */
export async function createGuestFromLink() {
  if (needsEntryCode()) return false;
  try {
    await createGuest("", entryCode(), { checkLater: true });
    return true;
  } catch (error) {
    if (!needsEntryCode()) throw error;
    return false;
  }
}

/** @type {(name: string, code?: string | null, options?: { checkLater: boolean }) => Promise<void>} */
export async function createGuest(name, code = entryCode(), options) {
  const fields = { name: name || undefined, code: code ?? undefined };
  try {
    const { player } = await openSession(() => post("/guests", fields), options);
    takeUpSettings({ player, settings: null });
    update({ site: { ...state.site, player } });
    takeCodeFromAddress();
  } catch (error) {
    if (error instanceof ApiError && error.code === "entry-code") keepEntryCode(null);
    throw error;
  }
}
