/** /review/ID. The address keeps the place, as #HAND.MOVE. */

import { html } from "../../../vendor/lit-html.js";
import { ApiError, get, post } from "../../net/api.js";
import { accountLink, notice, openPage, reasonOf, show } from "../page.js";
import { orderOf, placesOf, replay } from "./replay.js";
import { outcome } from "./game.js";
import { costliest, luckAndSkill } from "./overview.js";

/** @import { Game, Place } from "./game.js" */

const table = location.pathname.split("/")[2];
// Safari throws if the address is rewritten as fast as a held key repeats.
const ADDRESS_LAG_MS = 300;
// Reviews give way to live tables, and a server's first one waits for Hank to be compiled.
const REVIEW_PATIENCE_MS = 180_000;

/** @param {Game} game */
function review(game) {
  const places = placesOf(game);
  const [hand, move] = location.hash.slice(1).split(".").map(Number);
  let now = places[orderOf(places, { hand, move })] ?? places[0];
  let problem = "";
  let addressing = 0;

  /** @param {Place | undefined} place */
  function go(place) {
    if (!place) return;
    now = place;
    redraw();
    followInList();
    clearTimeout(addressing);
    const address = `#${now.hand}.${now.move}`;
    addressing = setTimeout(() => history.replaceState(null, "", address), ADDRESS_LAG_MS);
  }

  /** @param {Place} place */
  function visit(place) {
    go(place);
    document.getElementById("stage")?.focus({ preventScroll: true });
    document.querySelector(".stage")?.scrollIntoView({ block: "center" });
  }

  /** @param {number} seat */
  async function retry(seat) {
    try {
      const { id } = await post(`/tables/${table}/retry`, { hand: now.hand, seat });
      location.assign(`/t/${id}?review=${table}`);
    } catch (error) {
      problem = reasonOf(error);
      redraw();
    }
  }

  function redraw() {
    const { seat } = game.review;
    show(html`
      <p class="outcome">${outcome(game)}</p>
      <div class="columns verdict">${luckAndSkill(game)} ${costliest(game, visit)}</div>
      ${replay(game, now, go)}
      <div class="columns">
        <section class="paper sheet">
          <h2>Try it again</h2>
          <p>Play the deal of hand ${now.hand} against Hank. It counts in no statistics.</p>
          <p class="actions">
            <button class="button" @click=${() => retry(seat)}>With my cards</button>
            <button class="button" @click=${() => retry(1 - seat)}>With the other cards</button>
          </p>
          <p class="problem" role="alert">${problem}</p>
        </section>
        <section class="paper sheet">
          <h2>The record</h2>
          <p>
            Every deal and move in one file, with which anyone can
            <a href="/fair">check the game</a>.
          </p>
          <p class="actions">
            <a class="button" href="/api/tables/${table}/record" download="gin-rummy-${table}.json">
              Download the record
            </a>
          </p>
        </section>
      </div>
    `);
  }

  addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = event.altKey || event.ctrlKey || event.metaKey;
    if (!by || taken || event.target instanceof HTMLSelectElement) return;
    event.preventDefault();
    const nextHand = orderOf(places, { hand: now.hand + by, move: 0 });
    go(places[event.shiftKey ? nextHand : orderOf(places, now) + by]);
  });
  redraw();
  followInList();
}

/** Scrolls the list of moves, and never the page. */
function followInList() {
  const row = /** @type {HTMLElement} */ (document.querySelector(".moves [aria-current]"));
  const list = /** @type {HTMLElement} */ (row.closest("ol"));
  if (list.contains(document.activeElement)) return row.focus();
  list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}

const notYours = () =>
  notice(
    "This review is for its players",
    "If you played this game on another device, sign in to see it.",
    html`<a class="button primary" href=${accountLink("sign-in")}>Sign in</a>`,
  );

/** @param {string} why */
const notYet = (why) =>
  notice(
    "Nothing to review yet",
    why,
    html`<a class="button primary" href="/t/${table}">Go to the game</a>`,
  );

/** @param {ApiError} refusal */
function refused({ code, message }) {
  if (code === "not-now") return notYet(message);
  if (code === "not-seated" || code === "unknown-player") return notYours();
  if (code !== "not-found") return null;
  const games = html`<a class="button primary" href="/profile">See my past games</a>`;
  return notice("No such game", "Part of the link may have been cut off.", games);
}

openPage(async () => {
  try {
    const { player } = await get("/site");
    if (!player) return show(notYours());
    /** @type {Game} */
    const game = await get(`/tables/${table}/review`, { timeoutMs: REVIEW_PATIENCE_MS });
    if (game.hands.length) review(game);
    else show(notYet("A review begins once the first hand is over."));
  } catch (error) {
    const explained = error instanceof ApiError && refused(error);
    if (!explained) throw error;
    show(explained);
  }
});
