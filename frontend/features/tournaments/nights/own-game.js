/** A player's game with real cards: where they sit, sending the result, and what became of it. */

import { isInstalled } from "../../../lib/hooks.js";
import { button, html, link, list, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { ApiError } from "../../../net/api.js";
import { askToFillIn } from "../question.js";
import { act, isOrganiser, isOver, isOwn, nameOf, state, tournamentId } from "../state.js";
import { leader, resultInWords, SCORE, versionInWords } from "./results.js";

/** @param {Api.Pairing} game one with two players */
export function ownGame(game) {
  const round = state.tournament.rounds.length;
  const { board, players, outcome, disputed } = game;
  const opponent = nameOf(players.find((id) => !isOwn(id)) ?? "");
  const pad = `/pad?${new URLSearchParams({ event: tournamentId, round: `${round}`, board: `${board}` })}`;
  const send = () => askForScores(round, game);
  const versions = disputed?.map((version) => versionInWords(players, version));
  const maySendAnother = !isOver() && !isOrganiser() && (outcome === "played" || disputed);
  const ways =
    outcome || disputed
      ? [maySendAnother ? button(_("Send a different result"), send) : nothing]
      : [
          button(_("Send the result"), send, { kind: "primary" }),
          link(isInstalled("pad") && pad, _("Keep score on the pad"), "button"),
        ];
  return {
    news: html`<p class="own-table">
        ${_("Table {number}, against {name}", { number: board, name: opponent })}
      </p>
      ${whatBecameOfIt(game)} ${versions ? list(versions, "bullets") : nothing}`,
    buttons: ways,
  };
}

/** @param {Api.Pairing} game */
function whatBecameOfIt(game) {
  if (game.disputed)
    return html`<p class="problem">
      ${_("The two results differ. The organiser will settle it.")}
    </p>`;
  if (!game.outcome) return nothing;
  const values = { result: resultInWords(game.players, game) };
  return html`<p>
    ${game.outcome === "set" ? _("The organiser has entered the result: {result}", values) : _("The result is in: {result}", values)}
  </p>`;
}

/** @type {(round: number, game: Api.Pairing) => void} */
function askForScores(round, { board, players }) {
  /** @type {(id: string, seat: number) => unknown} */
  const score = (id, seat) =>
    html`<div class="field">
      <label for="score-${seat}">${_("Points for {name}", { name: nameOf(id) })}</label>
      <input
        id="score-${seat}"
        name=${seat}
        inputmode="numeric"
        pattern=${SCORE}
        autocomplete="off"
        required
      />
    </div>`;
  /** @param {string} id */
  const wins = (id) =>
    html`<label class="choice">
      <input type="radio" name="winner" value=${id} required />
      <span>${_("{name} wins", { name: nameOf(id) })}</span>
    </label>`;
  // Hollywood is won on its totals with their bonuses, which the points leave out.
  const { hollywood } = state.tournament.rules;
  askToFillIn(_("Send the result"), {
    name: "own-result",
    more: html`<p>${_("Give each player’s points, without bonuses for the game.")}</p>
      <div class="two-scores">${players.map(score)}</div>
      ${hollywood ? players.map(wins) : nothing}`,
    button: _("Send"),
    async send(entered) {
      const points = [entered[0], entered[1]].map(Number);
      const winner = entered.winner ?? leader(players, points);
      if (!winner) throw new ApiError(400, "malformed", _("The two scores can’t be level."));
      await act("results", { round, board, winner, points });
    },
  });
}
