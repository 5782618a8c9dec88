/** Whose device this is, and what must be forgotten when that changes. */

import { _ } from "../lib/i18n.js";
import { clearStored, onStoredElsewhere, readStored, writeStored } from "../lib/storage.js";
import { ApiError, get } from "./api.js";
import { upgradeStorage } from "./upgrade.js";

/**
 * @typedef {object} Owner
 * @property {string} id
 * @property {Api.Player["kind"]} kind
 * @property {number} [seenAt]
 */

// The site may have deleted a guest who did nothing there, but only after at least this long.
const IDLE_GUEST_MS = 7 * 24 * 3600 * 1000;

/** @type {string | null} the player whom this page has shown, which another tab may have changed */
let shownId = null;
let hasSession = false;
let wasEndedByAnother = false;

/** @returns {Owner | null} */
const owner = () => readStored("player") ?? null;

/** The player whose settings and notes are stored here. */
export const ownerId = () => owner()?.id ?? null;

/** The same, unless that is a guest. */
export const accountId = () => (owner()?.kind === "account" ? ownerId() : null);

/** @type {((site: Api.Site) => void)[]} */
const readers = [];

/** @param {(site: Api.Site) => void} reader called whenever the site has described itself */
export function onSiteRead(reader) {
  readers.push(reader);
}

export async function readSite() {
  const site = siteInPage() ?? (await get("/site"));
  upgradeStorage(site);
  wasEndedByAnother = Boolean(site.signed_out);
  hasSession = false;
  if (site.player) notePlayer(site.player);
  for (const reader of readers) reader(site);
  return site;
}

/** What came with a first visitor's page. It is good once, unless another tab has begun meanwhile. @returns {Api.Site | null} */
function siteInPage() {
  const script = document.querySelector("script#site");
  script?.remove();
  return script && !owner() ? JSON.parse(script.textContent) : null;
}

/**
 * Sign in, sign up or become a guest, and make sure that the browser has kept the cookie.
 * @template {Api.Session} S
 * @param {() => Promise<S>} request
 * @param {{ checkLater?: boolean }} [options] checkLater: the caller will call `requireCookie`
 */
export async function openSession(request, { checkLater = false } = {}) {
  if (!navigator.cookieEnabled) throw noCookie();
  const session = await request();
  notePlayer(session.player);
  if (!checkLater) await requireCookie();
  return session;
}

/** A browser may say that it takes cookies, and still drop this site's. */
export async function requireCookie() {
  const site = await get("/site").catch(() => null);
  if (!site) return;
  for (const reader of readers) reader(site); // A new member is told more than a stranger was.
  if (site.player) return;
  writeStored("player", null);
  shownId = null;
  hasSession = false;
  throw noCookie();
}

function noCookie() {
  const text = _(
    "This browser is blocking cookies, and the game needs one to know who you are. Allow cookies for this site, then try again.",
  );
  return new ApiError(400, "no-cookie", text);
}

/** The session is now this player's. @param {Api.Player} player */
function notePlayer({ id, kind }) {
  const before = owner();
  if (before && before.id !== id) {
    if (before.kind !== "guest") forgetPlayer();
    // A guest's games may have come along, so the notes on them stay.
    else for (const name of ["table", "settings-pending", "handed-off"]) writeStored(name, null);
  }
  writeStored("player", { id, kind, seenAt: Date.now() });
  writeStored("entry-code", null);
  shownId = id;
  hasSession = true;
}

/** Leave nothing of the last player for the next one. */
export function forgetPlayer() {
  clearStored({ except: "entry-code" });
  shownId = null;
  hasSession = false;
}

/** For when the server knows no player: whether that is because a session was ended. */
export function wasSignedOut() {
  const last = owner();
  if (!last) return shownId !== null;
  const isLongGone = Date.now() - (last.seenAt ?? 0) > IDLE_GUEST_MS;
  return (
    wasEndedByAnother || last.kind !== "guest" || !isLongGone || Boolean(readStored("handed-off"))
  );
}

/** Only a guest who is on two devices can be signed out from the other. */
export const noteHandoff = () => writeStored("handed-off", true);

/** @param {(isSomeoneElse: boolean) => void} listener for when another tab signs in or out */
export function onSessionChangedElsewhere(listener) {
  onStoredElsewhere("player", (now) => {
    const current = hasSession ? shownId : null;
    if ((now?.id ?? null) !== current) listener(Boolean(now && shownId && now.id !== shownId));
  });
}
