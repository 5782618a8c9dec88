/** Making a visitor a guest, which on a members-only site takes an entry code. */

import { ApiError, post } from "../../net/api.js";
import { state, update } from "../../table/model/state.js";

const linkCode = new URLSearchParams(location.search).get("code");
let wasCodeRefused = false;

/** Whether the visitor must type a code, because the link had none that works. */
export const needsEntryCode = () =>
  state.site.members_only && !state.site.player && (linkCode === null || wasCodeRefused);

/** Become a guest with what the address holds. False if that takes an entry code. */
export async function createGuestFromLink() {
  if (state.site.members_only && linkCode === null) return false;
  try {
    await createGuest("");
  } catch (error) {
    if (!wasCodeRefused) throw error;
  }
  return !wasCodeRefused;
}

/** @type {(name: string, code?: string | null) => Promise<void>} */
export async function createGuest(name, code = linkCode) {
  try {
    const { player } = await post("/guests", { name: name || undefined, code: code ?? undefined });
    update({ site: { ...state.site, player } });
    removeCodeFromUrl();
  } catch (error) {
    wasCodeRefused ||= error instanceof ApiError && error.code === "entry-code";
    throw error;
  }
}

/** So that the code isn't passed on with the page's address. */
function removeCodeFromUrl() {
  const address = new URL(location.href);
  address.searchParams.delete("code");
  history.replaceState(null, "", address);
}
