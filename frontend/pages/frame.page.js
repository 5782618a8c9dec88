/** Runs on every page but the table: follows the player's games, and says if their session has ended. */

import features from "../features/*/hooks.js";
import { alertText } from "../feed/alerts.js";
import { notices, onFeedChanged } from "../feed/notices.js";
import { followFirstPlayer, otherGames } from "../feed/store.js";
import { awaitingText, COUNT_ID, countBadge, noticeList, tabTitle } from "../feed/view.js";
import { addHooks } from "../lib/hooks.js";
import { accountAddress, element, elements, html, link, primaryLink } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { holds } from "../lib/map-conditions.js";
import { render } from "../lib/render.js";
import { readStored } from "../lib/storage.js";
import { ApiError } from "../net/api.js";
import { listen } from "../net/connection.js";
import { onSessionChangedElsewhere, onSiteRead, readSite, wasSignedOut } from "../net/session.js";
import "./site-map.js";
import "../net/settings.js"; // It colours the deck as the player likes it.

const MOST_NOTICES = 2;
const RETRY_MS = 5000;

const play = element(".site-header .play");
const wordmark = element(".wordmark");
let pageTitle = document.title.split(" · ")[0];

/** @param {string} title */
export function setPageTitle(title) {
  pageTitle = title;
  renderFeed();
}

/** @param {string | null} name */
export function showSiteName(name) {
  wordmark.textContent = name ?? "Gin Rummy";
  element("#map-title").textContent = wordmark.textContent;
  wordmark.classList.toggle("own-name", name !== null);
  renderFeed();
}

/** @param {{ tableId?: string }} notice */
const goToTable = ({ tableId }) => location.assign(`/t/${tableId}`);

/** The table lists them. "Back to the game" already leads to the last one. */
function toMyGames() {
  const hasOthers = otherGames().some(({ id }) => id !== readStored("last-game"));
  const label = awaitingText() || (hasOthers ? _("My games") : "");
  return link(label && "/?open=menu", label, "button");
}

function renderFeed() {
  render(countBadge(), play);
  render(toMyGames(), element(".to-my-games"));
  render(noticeList(notices(), { most: MOST_NOTICES, go: goToTable }), document.body);
  document.title = tabTitle(`${pageTitle} · ${wordmark.textContent}`);
}

/** @param {Api.Site} site */
function showOwnEntries(site) {
  for (const entry of elements("[data-shown-if]"))
    entry.hidden = !holds(entry.dataset.shownIf, site);
}

async function findPlayer() {
  try {
    followFirstPlayer(await readPlayer());
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.isTransient) setTimeout(findPlayer, RETRY_MS);
  }
}

const holder = document.createElement("div");
holder.className = "session-notice";
holder.setAttribute("role", "status");

// Whatever the page shows of the player is out of date.
listen({ onRefused: () => location.reload() });
onSessionChangedElsewhere(() => location.reload());

/** The page's player. If there is none, but should be, the page says why. */
async function readPlayer() {
  try {
    const { player, signed_out: why } = await readSite();
    if (!player && wasSignedOut())
      showNotice(html`${_("You were signed out.")} ${why && alertText(why)} ${signInLink()}`);
    return player;
  } catch (error) {
    if (error instanceof ApiError && error.code === "banned") showNotice(error.message);
    throw error;
  }
}

export const removeSessionNotice = () => holder.remove();

/** @param {unknown} content */
function showNotice(content) {
  document.querySelector("main")?.prepend(holder);
  render(content, holder);
}

function signInLink() {
  const { pathname, search, hash } = location;
  const address = accountAddress("sign-in", pathname + search + hash);
  const isHere = address?.startsWith(`${pathname}?`);
  return primaryLink(!isHere && address, _("Sign in"));
}

addHooks(features);
onSiteRead(showOwnEntries);
play.setAttribute("aria-describedby", COUNT_ID);
onFeedChanged(renderFeed);
renderFeed();
findPlayer();
