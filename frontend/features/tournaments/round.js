/** Who plays whom in a round, with the scores; and the results that the organiser has changed. */

import { formatClock } from "../../lib/durations.js";
import { isInstalled } from "../../lib/hooks.js";
import { button, html, list, nothing, sheet } from "../../lib/html.js";
import { _, ngettext } from "../../lib/i18n.js";
import { formatNumber } from "../../pages/format.js";
import { versus } from "../../pages/narration.js";
import { seating } from "./nights/seating.js";
import { resultButton } from "./organiser.js";
import {
  hasRound,
  hasUncountedGames,
  isOwn,
  nameOf,
  state,
  viewRound,
  withRealCards,
} from "./state.js";

/** Those whose table has a game to look at. @type {(Api.Outcome | null)[]} */
const WITH_A_GAME = [null, "played", "resigned", "timeout"];

export function round() {
  const { rounds } = state.tournament;
  const number = state.viewedRound ?? rounds.length;
  /** @type {(to: number, label: string, arrow: string) => unknown} */
  const turn = (to, label, arrow) =>
    button(arrow, () => rounds[to - 1] && viewRound(to), {
      kind: "close-up",
      spoken: label,
      disabled: !rounds[to - 1],
    });
  return html`<section class="paper sheet">
    <header class="round-title">
      <h2>${_("Round {number}", { number })}</h2>
      ${rounds.length > 1 ? [turn(number - 1, _("Earlier round"), "‹"), turn(number + 1, _("Later round"), "›")] : nothing}
    </header>
    ${hasRound(number) ? (withRealCards() ? seating : games)(number, rounds[number - 1]) : html`<p class="quiet">${_("Loading…")}</p>`}
  </section>`;
}

/** @type {(number: number, pairings: Api.PagePairing[]) => unknown} */
const games = (number, pairings) =>
  html`<ul class="games plain-list">
    ${pairings.map((pairing) => game(number, pairing))}
  </ul>`;

/** @param {Api.Pairing} pairing */
const inPlay = ({ table, outcome }) =>
  outcome ? undefined : state.games.find((each) => each.table === table);

/** @type {(number: number, pairing: Api.PagePairing) => unknown} */
const game = (number, pairing) =>
  html`<li class="game ${pairing.outcome ? "" : "in-play"}">
    ${sides(pairing)}
    <p>
      <span class=${pairing.overruled ? "problem" : "quiet"}>${note(pairing)}</span>
      ${tableLink(pairing)} ${resultButton(number, pairing)}
    </p>
  </li>`;

/** Each player's line, with their score once there are cards. @param {Api.Pairing} pairing */
export function sides(pairing) {
  const { players, winner, outcome, points } = pairing;
  const live = inPlay(pairing);
  const final = outcome && WITH_A_GAME.includes(outcome) ? points : null;
  const scores = live && !live.awaited.includes(true) ? live.scores : final;
  return players.map(
    (id, seat) =>
      html`<div class="side ${id === winner ? "won" : outcome ? "lost" : ""}">
        <span class=${isOwn(id) ? "own" : ""} translate="no">${nameOf(id)}</span>
        ${id === winner ? html`<span role="img" aria-label=${_("Won")}>✓</span>` : nothing}
        <b>${scores ? formatNumber(scores[seat]) : nothing}</b>
      </div>`,
  );
}

/** @param {Api.Pairing} pairing */
function tableLink({ table, players, outcome }) {
  if (!table || !WITH_A_GAME.includes(outcome)) return nothing;
  const isSeated = players.some(isOwn);
  if (!isSeated && !isInstalled("onlookers")) return nothing;
  const label = outcome ? _("See") : isSeated ? _("Play") : _("Watch");
  return html`<a class="close-up" href="/${isSeated ? "t" : "w"}/${table}"
    >${label}<span class="spoken"> ${versus(players.map(nameOf))}</span></a
  >`;
}

/** @param {Api.PagePairing} pairing */
function note(pairing) {
  const { outcome, players, winner } = pairing;
  if (!outcome) return progress(players, inPlay(pairing));
  if (outcome === "set") return _("Set by the organiser");
  if (pairing.overruled) return _("Changed by the organiser");
  const values = { name: nameOf(players.find((id) => id !== winner) ?? "") };
  return {
    played: _("Finished"),
    resigned: _("{name} resigned", values),
    timeout: state.tournament.move_seconds
      ? _("{name} ran out of time", values)
      : _("{name} stopped playing", values),
    bye: hasUncountedGames() ? _("No opponent") : _("A bye, which counts as a win"),
    "no-show": winner ? _("{name} didn’t come", values) : _("Neither came"),
    forfeit: winner ? _("{name} forfeited", values) : _("Both forfeited"),
    "called-off": _("Called off"),
  }[outcome];
}

/** @type {(players: string[], live?: Api.GameInPlay) => string} */
function progress(players, live) {
  if (!live) return "";
  const awaited = players.filter((_id, seat) => live.awaited[seat]);
  if (!awaited.length) return _("Playing");
  const left = (live.seconds_left ?? 0) - (performance.now() - state.gamesReadAt) / 1000;
  const values = { name: nameOf(awaited[0]), time: formatClock(Math.max(0, Math.ceil(left))) };
  return awaited.length === 1
    ? _("Waiting {time} for {name}", values)
    : _("Waiting {time} for both", values);
}

export function changedResults() {
  const { rounds, overruled } = state.tournament;
  if (!overruled) return nothing;
  const lines = rounds.flatMap((pairings) => pairings.filter((each) => each.overruled).map(change));
  const unlisted = overruled - lines.length;
  const more = ngettext(
    "{count} more result is listed when you turn to its round.",
    "{count} more results are listed when you turn to their rounds.",
    unlisted,
  );
  const rest = unlisted > 0 ? html`<p class="close-up quiet small">${more}</p>` : nothing;
  return sheet(_("Set by the organiser"), [list(lines, "bullets"), rest], "changes");
}

/** @param {Api.PagePairing} pairing */
function change({ round: number, players, winner, original_winner: original, outcome }) {
  const [first, second] = players.map(nameOf);
  const [won, lost] = winner === players[0] ? [first, second] : [second, first];
  const now = winner
    ? _("Round {number}: {won} beats {lost}.", { number, won, lost })
    : _("Round {number}: {first} and {second} both lose.", { number, first, second });
  if (outcome === "set" && !withRealCards()) return now;
  const before = original
    ? _("Before that, {name} had won.", { name: nameOf(original) })
    : _("Before that, both had lost.");
  return `${now} ${before}`;
}
