/** What there is to tell the player, the most urgent first. */

import { firstAnswer } from "../lib/hooks.js";
import { _ } from "../lib/i18n.js";
import { opponentOf } from "../lib/names.js";
import { storedList } from "../lib/stored-list.js";
import { alertText } from "./alerts.js";
import { calledOffTables, forgetCalledOff } from "./called-off.js";
import { declineRematch, isDeclinedRematch } from "./rematches.js";
import {
  calledOffWording,
  callWording,
  endingWording,
  offerWording,
  withdrawalWording,
} from "./sentences.js";
import { siteNotices } from "./site-notice.js";
import * as store from "./store.js";

/** @import { TimeLeft } from "../lib/durations.js" */

/**
 * @typedef {object} Notice
 * @property {string} key
 * @property {"call" | "invitation" | "outage" | "withdrawal" | "offer" | "refusal" | "ending" | "alert" | "site"} kind
 * @property {string} title
 * @property {string} text
 * @property {string} [tableId] where it leads
 * @property {Hooks.Link} [link] another page that it leads to
 * @property {{ label: string, press(): unknown }} [action] something that it offers to do
 * @property {TimeLeft | null} [left] the player's time there
 * @property {boolean} [isUrgent] shown even if it was dismissed earlier
 * @property {boolean} [isReadOnce] nothing is left to do about it once it has been read
 * @property {() => void} [onDismissed] keeps it from coming back on the next page
 */

const LAST_CALL_SECONDS = 15;

/** The ids of invitations, offers, and games that may be claimed. Each can stand for days. */
const dismissed = storedList("dismissed-notices");

store.onGamesChanged(() => {
  const games = store.allGames();
  if (!games) return;
  const claimable = games.tables.filter((game) => game.their_claim_in !== null);
  const standing = [...claimable, ...store.allInvitations(), ...(games.offers ?? [])].map(
    ({ id }) => id,
  );
  dismissed.keep((id) => standing.includes(id));
});

/** Games in which the player was ready first, and may be elsewhere when the cards are dealt. */
const awaited = storedList("awaited-deals");

store.onGamesChanged(() => {
  if (!store.allGames()) return;
  awaited.keep(store.isListed);
  for (const { id, status, setup, dealt, your_turn: isYourTurn } of store.otherGames()) {
    // The host of a slow game is ready before anyone has sat down.
    const mayBeReady = status === "playing" || setup.slow;
    if (mayBeReady && setup.opponent === "person" && !dealt && !isYourTurn) awaited.add(id);
  }
});

const gamesBegun = () => store.otherGames().filter(({ id, dealt }) => dealt && awaited.has(id));

/** @param {string} id */
export const noteDealSeen = (id) => awaited.remove(id);

/** @returns {Notice[]} */
export const candidates = () => [
  ...calls(),
  ...invitations(),
  ...outages(),
  ...withdrawals(),
  ...rematchOffers(),
  ...endings(),
  ...alerts(),
  ...siteNotices(),
];

const dismissedAlerts = storedList("dismissed-alerts", 50);

/** But for one that leads to where the player is. @returns {Notice[]} */
const alerts = () =>
  (store.allGames()?.alerts ?? [])
    .filter(
      ({ key, link }) =>
        !dismissedAlerts.has(key) && link?.href !== location.pathname + location.hash,
    )
    .map((alert) => ({
      key: alert.key,
      kind: "alert",
      title: alert.title,
      text: alertText(alert),
      link: alert.link ?? undefined,
      onDismissed: () => dismissedAlerts.add(alert.key),
    }));

/** @returns {Notice[]} */
function calls() {
  const oldestFirst = store.otherGames().filter(store.needsPlayer).reverse();
  const waiting = oldestFirst.filter(
    (game) => !game.dealt || store.isOnShortClock(game) || store.isRunningOut(game),
  );
  const claimable = oldestFirst.filter(
    (game) => store.secondsToTheirClaim(game) !== null && !dismissed.has(game.id),
  );
  const begun = gamesBegun().filter(
    ({ id }) => ![...waiting, ...claimable].some((game) => game.id === id),
  );
  return [
    ...waiting.sort(store.byTimeLeft).map(callTo),
    ...claimable.map(claimWarning),
    ...begun.map(dealNotice),
  ];
}

/** @type {(game: Api.OpenGame) => Notice} */
function callTo(game) {
  const seconds = store.secondsLeft(game);
  return {
    key: `${game.id} ${game.dealt ? "clock" : "seat"}`,
    kind: "call",
    ...callWording(game),
    tableId: game.id,
    left: store.clockOf(game),
    isUrgent: seconds !== null && seconds <= LAST_CALL_SECONDS,
  };
}

/** @type {(game: Api.OpenGame) => Notice} */
const claimWarning = (game) => ({
  key: `${game.id} claim`,
  kind: "call",
  title: _("A game needs you"),
  text: _("Play on, or {name} may claim the game.", { name: opponentOf(game) }),
  tableId: game.id,
  left: store.timeToTheirClaim(game),
  onDismissed: () => dismissed.add(game.id),
});

/** @type {(game: Api.OpenGame) => Notice} */
const dealNotice = (game) => ({
  key: `${game.id} deal`,
  kind: "call",
  title: _("Your game has begun"),
  text: _("{name} has the other seat.", { name: opponentOf(game) }),
  tableId: game.id,
  isReadOnce: true,
  onDismissed: () => noteDealSeen(game.id),
});

/** @returns {Notice[]} */
const invitations = () =>
  store
    .otherInvitations()
    .filter(({ id }) => !dismissed.has(id))
    .map((game) => ({
      key: `${game.id} invitation`,
      kind: "invitation",
      ...callWording(game),
      tableId: game.id,
      onDismissed: () => dismissed.add(game.id),
    }));

/** @returns {Notice[]} */
function outages() {
  const matters =
    store.isCutOff() && store.otherGames().some(({ setup }) => setup.opponent === "person");
  const text = _("For now, this page can’t tell you what happens in your games.");
  return matters ? [{ key: "outage", kind: "outage", title: _("Reconnecting…"), text }] : [];
}

/** @returns {Notice[]} */
function withdrawals() {
  const { withdrawn } = calledOffTables();
  if (!withdrawn.length) return [];
  const onDismissed = () => withdrawn.forEach(({ id }) => forgetCalledOff(id));
  const wording = withdrawalWording(withdrawn);
  return [{ key: "withdrawal", kind: "withdrawal", ...wording, isReadOnce: true, onDismissed }];
}

/** @returns {Notice[]} */
const rematchOffers = () =>
  store
    .offers()
    .filter(({ id }) => !dismissed.has(id))
    .map((offer) => ({
      key: `${offer.id} offer`,
      kind: "offer",
      ...offerWording(offer),
      tableId: offer.previous,
      action: { label: _("Decline"), press: () => declineRematch(offer.previous) },
      onDismissed: () => dismissed.add(offer.id),
    }));

/** @returns {Notice[]} */
function endings() {
  /** @type {Notice[]} */
  const all = store.unseenEndings().map((ending) => ({
    key: ending.id,
    kind: "ending",
    ...endingWording(ending),
    tableId: ending.id,
    onDismissed: () => store.markSeen(ending.id),
  }));
  for (const table of calledOffTables().missed) {
    const onDismissed = () => forgetCalledOff(table.id);
    const wording = calledOffWording(table);
    const link = firstAnswer("organiser", table);
    const kind = isDeclinedRematch(table) ? "refusal" : "ending";
    all.push({ key: table.id, kind, ...wording, link, isReadOnce: true, onDismissed });
  }
  return all;
}
