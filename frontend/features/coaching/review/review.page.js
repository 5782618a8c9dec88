/** /review/ID. The address keeps the position, as #HAND.MOVE. */

import { allAnswers, firstAnswer, isInstalled } from "../../../lib/hooks.js";
import { button, html, link, linkTo, nothing, primaryLink } from "../../../lib/html.js";
import { _, markup } from "../../../lib/i18n.js";
import { errorText, get, post } from "../../../net/api.js";
import { formatPercent } from "../../../pages/format.js";
import {
  downloadLink,
  downloadProblem,
  notice,
  openPage,
  show,
  signInNotice,
} from "../../../pages/page.js";
import { Cursor } from "../../../pages/replay/stepping.js";
import { costliest, ledger } from "./ledger.js";
import { replay } from "./replay.js";
import { describeGameResult } from "./sentences.js";

/** @import { Position } from "../../../pages/replay/game.js" */

const table = location.pathname.split("/")[2];
const record = { href: `/api/tables/${table}/record`, name: `gin-rummy-${table}.json` };
// Reviews give way to live tables, and a server's first one waits for Hank to be compiled.
const REVIEW_TIMEOUT_MS = 180_000;

/** @param {Api.ReviewedGame} game */
function review(game) {
  const cursor = new Cursor(game, redraw);
  const added = allAnswers("inReview", table, game, redraw);
  const { home, caveat, aboutRecord } = firstAnswer("gameKind", game) || {};
  let problem = "";

  /** @param {Position} position */
  function showOnBoard(position) {
    cursor.go(position);
    document.getElementById("viewer")?.focus({ preventScroll: true });
    document.querySelector(".viewer")?.scrollIntoView({ block: "center" });
  }

  /** @param {number} seat */
  async function retry(seat) {
    try {
      const { id } = await post(`/tables/${table}/retry`, { hand: cursor.position.hand, seat });
      cursor.updateAddress();
      location.assign(`/t/${id}?review=${table}${location.hash}`);
    } catch (error) {
      problem = errorText(error);
      redraw();
    }
  }

  function redraw() {
    const { seat } = game.review;
    show(html`
      <p class="outcome">${describeGameResult(game)} ${link(home?.href, home?.label)}</p>
      ${caveat ? html`<p class="quiet">${caveat}</p>` : nothing}
      <div class="columns overview">${ledger(game)} ${costliest(game, showOnBoard)}</div>
      ${replay(game, cursor)}
      <div class="columns">
        <section class="paper sheet">
          <h2>${_("Try it again")}</h2>
          <p>
            ${_("Play the deal of hand {number} against Hank. It counts in no statistics.", { number: cursor.position.hand })}
          </p>
          <p class="actions">
            ${button(_("With my cards"), () => retry(seat))}
            ${button(_("With the other cards"), () => retry(1 - seat))}
          </p>
          <p class="problem" role="alert">${problem}</p>
        </section>
        <section class="paper sheet">
          <h2>${_("The record")}</h2>
          <p>
            ${aboutRecord ?? markup("Every deal and move in one file, with which anyone can <link>check the game</link>.", { link: linkTo(isInstalled("guide") && "/fair") })}
          </p>
          <p class="actions">${downloadLink(_("Download the record"), record, "button")}</p>
          ${downloadProblem}
        </section>
      </div>
      ${added.map((part) => part())}
    `);
  }

  cursor.start();
}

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
  if (game.hands.length) review(game);
  else show(notYet(_("A review begins once the first hand is over.")));
}

openPage(fill, {
  "not-now": ({ message }) => notYet(message),
  "not-seated": notYours,
  "unknown-player": notYours,
  "not-found": noSuchGame,
});
