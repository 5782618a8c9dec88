/** /w/ID: a table to watch, kept up to date by its socket. */

import { firstAnswer } from "../../lib/hooks.js";
import { html, link, nothing, primaryLink } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { isolate, marked } from "../../lib/names.js";
import { tableTerms } from "../../lib/terms.js";
import { ApiError, get } from "../../net/api.js";
import { ReconnectingSocket } from "../../net/socket.js";
import { openForOnlookers } from "../../pages/members.js";
import { versus } from "../../pages/narration.js";
import { notice, setTitle, show } from "../../pages/page.js";
import { watchingCount } from "./labels.js";
import { lastHand, scoreSheet } from "./sheets.js";
import { watchedTable } from "./watched-table.js";

const id = location.pathname.split("/")[2];
const TICK_MS = 250;

const otherGames = (className = "button") => link("/watch", _("Games to watch"), className);

/** @type {(title: string, why: string) => unknown} */
const noGame = (title, why) => notice(title, why, otherGames("button primary"));

/** What the up-card has made of this hand. @param {Api.PublicView} view */
function thisHand({ knock_limit: limit, rules, doubled }) {
  if (!rules.oklahoma) return doubled ? _("This hand counts double.") : nothing;
  return doubled
    ? _("This hand’s knock limit is {limit}, and it counts double.", { limit })
    : _("This hand’s knock limit is {limit}.", { limit });
}

/** @type {(table: Api.WatchedTable, site: Api.Site) => unknown} */
function terms(table, { presets }) {
  const { view, setup, rated, onlookers } = table;
  return html`<p class="terms quiet">
    ${firstAnswer("gameKind", table)?.about} ${rated ? _("A ranked game.") : nothing}
    ${tableTerms(view.rules, setup.move_seconds, presets)}
    ${view.turn === null ? nothing : thisHand(view)} ${watchingCount(onlookers)}
  </p>`;
}

/** @type {(table: Api.WatchedTable, site: Api.Site) => unknown} */
function ways(table, { player }) {
  const home = firstAnswer("gameKind", table)?.home;
  const isOwn = table.players.some((seated) => seated.id === player?.id);
  return html`<p class="actions">
    ${isOwn ? primaryLink(`/t/${id}`, _("Go to your seat")) : nothing}
    ${home ? link(home.href, home.label, "button") : otherGames()} ${fullScreenButton()}
  </p>`;
}

/* eslint-disable floor/no-newer-api -- offered only where it exists */
const fullScreenButton = () =>
  document.fullscreenEnabled
    ? html`<button
        class="button"
        aria-pressed=${Boolean(document.fullscreenElement)}
        @click=${toggleFullScreen}
      >
        ${_("Full screen")}
      </button>`
    : nothing;

const toggleFullScreen = () =>
  document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
/* eslint-enable floor/no-newer-api */

/** @type {(first: Api.WatchedTable, site: Api.Site) => void} */
function watch(first, site) {
  let table = first;
  let receivedAt = 0;
  let isCutOff = false;

  /** @param {Api.WatchedTable} latest */
  function receive(latest) {
    [table, receivedAt] = [latest, performance.now()];
    const names = table.players.map(({ name, kind }) => marked(isolate(name), kind));
    if (names.length === 2) setTitle(versus(names));
    draw();
  }

  function draw() {
    const elapsed = (performance.now() - receivedAt) / 1000;
    show(
      html`${terms(table, site)}
        ${isCutOff ? html`<p class="problem" role="alert">${_("Reconnecting. The table may be out of date.")}</p>` : nothing}
        <div class="watched stack">
          ${watchedTable(table, elapsed)}
          <div class="stack">
            ${table.view.upcard ? scoreSheet(table) : nothing} ${lastHand(table)}
            ${ways(table, site)}
          </div>
        </div>`,
    );
  }

  /** A socket that is refused isn't told why. */
  async function askInstead() {
    try {
      const latest = await get(`/tables/${id}/watch`);
      if (isCutOff) receive(latest);
    } catch (error) {
      if (error instanceof ApiError && (error.isTransient || error.code === "too-fast")) return;
      location.reload();
    }
  }

  new ReconnectingSocket(`/tables/${id}/watch/socket`, {
    onMessage: (/** @type {Api.OnlookerMessage} */ message) =>
      message.type === "table" && receive(message.table),
    onStatus(isConnected) {
      isCutOff = !isConnected;
      draw();
    },
    onUnavailable: askInstead,
  });
  setInterval(() => table.clock && table.status === "playing" && draw(), TICK_MS);
  addEventListener("fullscreenchange", draw);
  receive(first);
}

openForOnlookers(async (site) => watch(await get(`/tables/${id}/watch`), site), {
  "not-found": () =>
    noGame(_("No such game"), _("It may be gone, or part of the link may have been cut off.")),
  "not-allowed": ({ message }) => noGame(_("This game is private"), message),
});
