/** The Play menu's lists: the player's own games, and the public tables. */

import { html, nothing } from "../../vendor/lit-html.js";
import { challengeWording, endingWording, offerWording } from "../../feed/sentences.js";
import {
  byTimeLeft,
  damagedGames,
  isShortClock,
  needsPlayer,
  offers,
  otherChallenges,
  otherGames,
  clockOf,
  timeToTheirClaim,
  secondsToTheirClaim,
  unseenEndings,
} from "../../feed/store.js";
import { formatDay } from "../../features/daily/days.js";
import { timeLeft } from "../../lib/durations.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { levelName } from "../../lib/labels.js";
import { isolate, shortName } from "../../lib/names.js";
import { post } from "../../net/api.js";
import { confirmLeaving, confirmSecondClock, goToTable, takeSeat } from "../actions/games.js";
import { navigate } from "../model/navigation.js";
import { state } from "../model/state.js";
import { clockInBrief, houseRules, rulesInBrief } from "../../lib/terms.js";
import { guestLabel } from "../widgets/avatar.js";
import { ask, closeDialog } from "../widgets/dialog.js";

/** @import { DamagedGame, EndedGame, Lobby, Offer, OpenGame, PublicTable } from "../../net/types.js" */

const ROWS_AT_FIRST = 5;

/**
 * Every game that needs the player is listed at once. The rest may wait behind a button.
 * @type {(isExpanded: boolean, expand: () => void) => unknown}
 */
export function myGames(isExpanded, expand) {
  const games = otherGames().sort((a, b) => urgency(a) - urgency(b) || byTimeLeft(a, b));
  const withPeople = games.filter(({ setup }) => setup.opponent === "person");
  const challenges = otherChallenges();
  const rows = [
    ...challenges.map(challenge),
    ...withPeople.map(openGame),
    ...damagedGames().map(damagedGame),
    ...offers().map(offeredGame),
    ...unseenEndings().map(endedGame),
    ...games.slice(withPeople.length).map(openGame),
  ];
  if (!rows.length) return nothing;
  const awaiting = challenges.length + games.filter(needsPlayer).length;
  const most = isExpanded ? Infinity : Math.max(ROWS_AT_FIRST, awaiting);
  // The button stays the same element, and so keeps the focus, when it becomes the next row.
  const more = ngettext("Show {count} more game", "Show {count} more games", rows.length - most);
  const shown =
    rows.length > most ? [...rows.slice(0, most), row(more, "", nothing, expand)] : rows;
  return html`<h3>${_("My games")}</h3>
    <ul>
      ${shown}
    </ul>`;
}

/** Lower comes first. @param {OpenGame} game */
function urgency(game) {
  if (game.setup.opponent === "bot") return game.played ? 3 : 4;
  return needsPlayer(game) ? 0 : game.status === "waiting" ? 1 : 2;
}

/** @param {OpenGame} game */
function openGame(game) {
  const { id, opponent, kept_for: keptFor, dealt, scores } = game;
  const waitingFor = keptFor
    ? _("Waiting for {name}", { name: shortName(keptFor.name) })
    : _("Waiting for a player");
  const toClaim = secondsToTheirClaim(game);
  const left = clockOf(game) ?? timeToTheirClaim(game);
  const about = [
    kindOf(game),
    // Translators: a score, the player's own first.
    dealt && _("{yours} to {theirs}", { yours: scores[0], theirs: scores[1] }),
    left && timeLeft(left),
    toClaim === 0 && _("They may claim it"),
  ];
  const label = dealt ? _("Your turn") : pgettext("table", "Ready");
  return row(
    opponent ?? waitingFor,
    about.filter(Boolean).join(" · "),
    game.your_turn ? tag(label, needsPlayer(game) ? "next" : "plain") : nothing,
    () => goTo(id),
  );
}

/** @param {OpenGame} game */
function kindOf({ setup, seating, event }) {
  if (event) return isolate(event.name);
  if (seating === "challenge") return pgettext("kind of game", "Challenge");
  if (seating === "rematch") return pgettext("kind of game", "Rematch");
  if (setup.practice) return pgettext("kind of game", "Practice");
  if (setup.daily) return _("Daily deal, {date}", { date: formatDay(setup.daily) });
  if (setup.name) return setup.name;
  if (setup.level) return levelName(setup.level);
  return setup.ranked ? pgettext("kind of game", "Ranked") : pgettext("kind of game", "Public");
}

/** @param {OpenGame} game */
function challenge(game) {
  const { title, text } = challengeWording(game);
  return row(title, text, tag(_("See the terms"), "next"), () => showTerms(game.id));
}

/** @param {Offer} offer */
function offeredGame(offer) {
  const { title, text } = offerWording(offer);
  return row(title, text, tag(pgettext("kind of game", "Rematch")), () => goTo(offer.previous));
}

/** @param {EndedGame} ending */
function endedGame(ending) {
  const { title, text } = endingWording(ending);
  return row(title, text, tag(pgettext("game", "Ended"), "plain"), () => goTo(ending.id));
}

/** @param {DamagedGame} game */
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
  return row(
    opponent ?? _("Damaged game"),
    about,
    tag(pgettext("game", "Damaged"), "plain"),
    explain,
  );
}

/** @param {Lobby | null} lobby null until it has been fetched */
export function publicTables(lobby) {
  const online = lobby && ngettext("{count} person online", "{count} people online", lobby.online);
  const tables = [...(lobby?.tables ?? [])].sort((a, b) => Number(b.yours) - Number(a.yours));
  return html`<h3>${_("Public tables")} <small>${online}</small></h3>
    ${
      tables.length
        ? html`<ul>
            ${tables.map(publicTable)}
          </ul>`
        : html`<p class="quiet">${lobby ? _("Nobody is waiting just now.") : _("Looking…")}</p>`
    }`;
}

/** @param {PublicTable} table */
function publicTable({ id, host, host_kind: kind, rules, move_seconds: seconds, yours }) {
  const { presets } = state.site;
  const about = `${rulesInBrief(rules, presets)} · ${clockInBrief(seconds)}`;
  /** @type {(label: string, press: () => unknown) => unknown} */
  const listed = (label, press) => row(host, about, tag(label), press, guestLabel(kind));
  if (yours) return listed(pgettext("table", "Yours"), () => goTo(id));
  if (houseRules(rules, presets).length) return listed(_("See rules"), () => showTerms(id));
  const confirm = isShortClock(seconds) ? confirmSecondClock : confirmLeaving;
  return listed(_("Join"), () => confirm(() => takeSeat(post(`/tables/${id}/join`))));
}

/** @param {string} id */
const showTerms = (id) => confirmLeaving(() => navigate(`/t/${id}`));

/** @param {string} id */
const goTo = (id) =>
  id === state.latest?.id ? closeDialog() : confirmLeaving(() => goToTable(id));

/** @type {(label: string, style?: string) => unknown} */
const tag = (label, style = "") => html`<span class="tag ${style}">${label}</span>`;

/** @type {(name: string, about: string, action: unknown, press: () => unknown, afterName?: unknown) => unknown} */
const row = (name, about, action, press, afterName = nothing) =>
  html`<li>
    <button @click=${press}>
      <b class="name"><bdi translate="no">${name}</bdi>${afterName}</b>
      <small>${about}</small> ${action}
    </button>
  </li>`;
