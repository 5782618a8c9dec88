/** The Play menu's list of the player's own games. */

import { callWording, endingWording, offerWording } from "../../feed/sentences.js";
import * as store from "../../feed/store.js";
import { awaiting } from "../../feed/view.js";
import { timeLeft } from "../../lib/durations.js";
import { scoreInBrief } from "../../lib/hollywood.js";
import { firstAnswer } from "../../lib/hooks.js";
import { html, list, nothing } from "../../lib/html.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { levelName } from "../../lib/labels.js";
import { bothNames, marked, nameOf } from "../../lib/names.js";
import { post } from "../../net/api.js";
import { confirmLeaving, goToTable } from "../actions/games.js";
import { navigate } from "../model/navigation.js";
import { state, update } from "../model/state.js";
import { ask, closeDialog } from "../widgets/dialog.js";

const ROWS_AT_FIRST = 5;

/** Every game that needs the player is listed at once. The rest may wait behind a button. */
export function myGames() {
  let isExpanded = false;
  function expand() {
    isExpanded = true;
    update();
  }
  return () => listing(isExpanded, expand);
}

export const myGameCount = () => allRows().length;

function allRows() {
  const games = store
    .otherGames()
    .sort((a, b) => urgency(a) - urgency(b) || store.byTimeLeft(a, b));
  const withPeople = games.filter(({ setup }) => setup.opponent === "person");
  return [
    ...store.otherInvitations().map(invitation),
    ...withPeople.map(openGame),
    ...store.damagedGames().map(damagedGame),
    ...store.offers().map(offeredGame),
    ...store.unseenEndings().map(endedGame),
    ...games.slice(withPeople.length).map(openGame),
  ];
}

/** @type {(isExpanded: boolean, expand: () => void) => unknown} */
function listing(isExpanded, expand) {
  const rows = allRows();
  if (!rows.length) return nothing;
  const most = isExpanded ? Infinity : Math.max(ROWS_AT_FIRST, awaiting());
  // The button stays the same element, and so keeps the focus, when it becomes the next row.
  const more = ngettext("Show {count} more game", "Show {count} more games", rows.length - most);
  const shown =
    rows.length > most ? [...rows.slice(0, most), row(more, "", nothing, expand)] : rows;
  return html`<h3>${_("My games")}</h3>
    ${list(shown, "plain-list")}`;
}

/** Lower comes first. @param {Api.OpenGame} game */
function urgency(game) {
  if (game.setup.opponent !== "person") return game.played ? 3 : 4;
  return store.needsPlayer(game) ? 0 : game.status === "waiting" ? 1 : 2;
}

/** @param {Api.OpenGame} game */
function openGame(game) {
  const { id, opponent, kept_for: keptFor, dealt, scores, setup } = game;
  const waitingFor = keptFor
    ? _("Waiting for {name}", { name: nameOf(keptFor) })
    : _("Waiting for a player");
  const toClaim = store.secondsToTheirClaim(game);
  const left = store.clockOf(game) ?? store.timeToTheirClaim(game);
  const about = [
    firstAnswer("gameLabel", game) ?? usualLabel(game),
    dealt && scoreInBrief(scores, game.hollywood_game),
    left && timeLeft(left),
    toClaim === 0 && _("They may claim it"),
  ];
  return row(
    setup.names ? bothNames(setup.names) : marked(opponent ?? waitingFor, game.opponent_kind),
    about.filter(Boolean).join(" · "),
    turnTag(game),
    () => goTo(id),
  );
}

/** A table with an empty seat says in its title whom it waits for. @param {Api.OpenGame} game */
function turnTag(game) {
  const { status, dealt, setup, your_turn: isYours } = game;
  if (setup.names || (status === "waiting" && !isYours)) return nothing;
  if (!isYours) return tag(setup.level ? _("Hank’s turn") : _("Their turn"), "plain");
  const label = dealt ? _("Your turn") : pgettext("table", "Ready");
  return tag(label, store.needsPlayer(game) ? "next" : "plain");
}

/** @param {Api.OpenGame} game */
function usualLabel({ setup, seating }) {
  if (seating === "rematch") return pgettext("kind of game", "Rematch");
  if (setup.practice) return pgettext("kind of game", "Practice");
  if (setup.names) return _("Two on one device");
  if (setup.name) return setup.name;
  if (setup.level) return levelName(setup.level);
  return setup.ranked ? pgettext("kind of game", "Ranked") : pgettext("kind of game", "Public");
}

/** @param {Api.OpenGame} game */
function invitation(game) {
  const { title, text } = callWording(game);
  return row(title, text, tag(_("See the terms"), "next"), () => showTerms(game.id));
}

/** @param {Api.Offer} offer */
function offeredGame(offer) {
  const { title, text } = offerWording(offer);
  return row(title, text, tag(pgettext("kind of game", "Rematch")), () => goTo(offer.previous));
}

/** @param {Api.EndedGame} ending */
function endedGame(ending) {
  const { title, text } = endingWording(ending);
  return row(title, text, tag(pgettext("game", "Ended"), "plain"), () => goTo(ending.id));
}

/** @param {Api.DamagedGame} game */
function damagedGame({ id, opponent }) {
  const explain = () =>
    ask(
      _("Damaged game"),
      _("The site’s copy of this game is damaged, so it can’t go on. Nobody wins or loses it."),
      [
        { label: _("Keep it in my list") },
        { label: _("Remove it"), press: () => post(`/tables/${id}/dismiss`) },
      ],
    );
  const about = _("This game can’t be opened");
  const damaged = tag(pgettext("game", "Damaged"), "plain");
  return row(opponent ?? _("Damaged game"), about, damaged, explain);
}

/** @param {string} id */
export const showTerms = (id) => confirmLeaving(() => navigate(`/t/${id}`));

/** @param {string} id */
export const goTo = (id) =>
  id === state.latest?.id ? closeDialog() : confirmLeaving(() => goToTable(id));

/** @type {(label: string, style?: string) => unknown} */
export const tag = (label, style = "") => html`<span class="tag ${style}">${label}</span>`;

/** @type {(name: string, about: string, action: unknown, press: () => unknown, afterName?: unknown) => unknown} */
export const row = (name, about, action, press, afterName = nothing) =>
  html`<button @click=${press}>
    <b class="name"><bdi translate="no">${name}</bdi>${afterName}</b>
    <small>${about}</small> ${action}
  </button>`;
