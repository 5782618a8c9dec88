/** /review/ID. The address keeps the position, as #HAND.MOVE or #mistake=HAND.MOVE. */

import { isInstalled } from "../../../lib/hooks.js";
import { html, primaryLink } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { get } from "../../../net/api.js";
import { formatPercent } from "../../../pages/format.js";
import { notice, openPage, show, signInNotice } from "../../../pages/page.js";
import { openReview } from "./review.js";

const table = location.pathname.split("/")[2];
// Reviews give way to live tables, and a server's first one waits for Hank to be compiled.
const REVIEW_TIMEOUT_MS = 180_000;

const notYours = () =>
  signInNotice(
    _("This review is for its players"),
    _("If you played this game on another device, sign in to see it."),
    location.pathname + location.hash,
  );

/** @param {string} why */
const notYet = (why) =>
  notice(_("Nothing to review yet"), why, primaryLink(`/t/${table}`, _("Go to the game")));

function noSuchGame() {
  const games = primaryLink(isInstalled("stats") && "/profile", _("See my past games"));
  return notice(_("No such game"), _("Part of the link may have been cut off."), games);
}

const POLL_MS = 1000;

/** A new site's first review waits for Hank to be compiled. @type {<T>(request: Promise<T>) => Promise<T>} */
async function showingProgress(request) {
  let isWaiting = true;
  let timer = 0;
  async function poll() {
    // If this fails, the review's own request will say why.
    const { ready } = await get("/reviewer").catch(() => ({ ready: 1 }));
    if (!isWaiting) return;
    show(ready < 1 ? gettingReady(ready) : goingOver);
    if (ready < 1) timer = setTimeout(poll, POLL_MS);
  }
  timer = setTimeout(poll, POLL_MS);
  return request.finally(() => {
    isWaiting = false;
    clearTimeout(timer);
  });
}

const goingOver = html`<p class="waiting" role="status">${_("Hank is going over the game…")}</p>`;

/** @param {number} ready */
const gettingReady = (ready) =>
  html`<div class="waiting">
    <p role="status">${_("Hank is getting ready to review games. That happens only once.")}</p>
    <progress value=${ready} aria-label=${_("Getting ready")}></progress>
    <p aria-hidden="true">${formatPercent(ready)}</p>
  </div>`;

async function fill() {
  const { player } = await get("/site");
  if (!player) return show(notYours());
  /** @type {Api.ReviewedGame} */
  const game = await showingProgress(
    get(`/tables/${table}/review`, { timeoutMs: REVIEW_TIMEOUT_MS }),
  );
  if (game.hands.length) openReview(table, game);
  else show(notYet(_("A review begins once the first hand is over.")));
}

openPage(fill, {
  "not-now": ({ message }) => notYet(message),
  "not-seated": notYours,
  "unknown-player": notYours,
  "not-found": noSuchGame,
});
