/** The visitor's own part in the tournament: joining, what comes next for them, and withdrawing. */

import { allAnswers } from "../../lib/hooks.js";
import { accountAddress, button, html, linkTo, nothing, primaryLink } from "../../lib/html.js";
import { _, markup, pgettext } from "../../lib/i18n.js";
import { isChosenName } from "../../lib/names.js";
import { patch } from "../../net/api.js";
import { form } from "../../pages/form.js";
import { becomeGuest } from "../../pages/page.js";
import { ownGame } from "./nights/own-game.js";
import { ask } from "./question.js";
import {
  act,
  hasUncountedGames,
  isHeldUp,
  isOrganiser,
  isOver,
  isOwn,
  latestRound,
  nameOf,
  state,
  takesLateArrivals,
  withRealCards,
} from "./state.js";

const WITHDRAW = pgettext("from a tournament", "Withdraw");

export function ownPlace() {
  const own = state.tournament.standings.find(({ player }) => isOwn(player.id));
  if (own) return isOver() ? nothing : entered(own);
  if (isOrganiser() || isOver()) return nothing;
  return state.tournament.takes_entrants
    ? joining()
    : html`<p class="quiet close-up">${_("It is too late to join, but you can watch.")}</p>`;
}

function joining() {
  const { player } = state.site;
  const value = player && isChosenName(player.name) ? player.name : undefined;
  const name = { name: "name", label: _("Your name"), autocomplete: "nickname", value };
  const isGuest = player?.kind !== "account";
  const signIn = { link: linkTo(accountAddress("sign-in")) };
  return html`<section class="paper sheet own-place joining close-up">
    <h2>${_("Join in")}</h2>
    <p>
      ${withRealCards() ? _("This is played with real cards. Join here unless your name is already among the players.") : _("For each of your games, you are given a seat and called to it.")}
      ${takesLateArrivals() ? _("You will play from the next round.") : nothing}
      ${isGuest ? markup("You need no account, but if you have one, <link>sign in</link> first.", signIn) : nothing}
    </p>
    ${form({
      name: "join",
      fields: isGuest ? [name] : [],
      button: _("Join the tournament"),
      send: join,
    })}
  </section>`;
}

/** @param {Record<string, string>} fields */
async function join({ name }) {
  const { site } = state;
  if (!site.player) site.player = await becomeGuest(name);
  else if (name && name !== site.player.name) site.player = (await patch("/me", { name })).player;
  await act("join");
}

/** @param {Api.TournamentStanding} own */
function entered({ player, departure }) {
  const game = latestRound().find(({ players }) => players.includes(player.id));
  const isPlaying = !departure && game?.outcome === null;
  const whyOut = whyNoMoreGames(departure, game);
  const real = withRealCards() && !departure && game?.players.length === 2 ? ownGame(game) : null;
  const next = whyOut ?? (real ? null : whatIsNext(game));
  return html`<section class="paper sheet own-place entered with-actions close-up">
    <div role="status">${real?.news} ${next ? html`<p>${next}</p>` : nothing}</div>
    <p class="actions">
      ${real?.buttons} ${whyOut || withRealCards() ? nothing : wayToTable(isPlaying && game.table)}
      ${whyOut ? nothing : button(WITHDRAW, () => confirmWithdrawal(isPlaying && !game.disputed))}
    </p>
  </section>`;
}

/** @param {string | false | null} table the one in play, if any */
const wayToTable = (table) =>
  table
    ? primaryLink(`/t/${table}`, _("Go to your table"))
    : allAnswers("notifyButton", _("Tell me when my game is ready"));

/** @type {(departure: Api.TournamentStanding["departure"], game?: Api.Pairing) => string | null} */
function whyNoMoreGames(departure, game) {
  const { format, rounds, planned_rounds: planned } = state.tournament;
  if (departure === "withdrew") return _("You have withdrawn.");
  if (departure === "removed") return _("The organiser has removed you from this tournament.");
  const hasLost = !game || (game.outcome && !isOwn(game.winner));
  if (format === "knockout" && rounds.length && hasLost) return _("You are out. Stay and watch!");
  const isLastOver = rounds.length === planned && game?.outcome;
  if (!isLastOver) return null;
  return isHeldUp()
    ? _("You have no more games.")
    : _("You have no more games. The others are finishing theirs.");
}

/** @param {Api.Pairing} [game] */
function whatIsNext(game) {
  if (!game && latestRound().length)
    return _("You have joined, and will play from the next round.");
  if (!game && withRealCards())
    return _("You have joined. This page will show your table in each round.");
  if (!game) return _("You have joined. While this site is open, it will call you to each game.");
  if (game.outcome === "bye") {
    return hasUncountedGames()
      ? _("You have no opponent in this round.")
      : _("You have a bye in this round, which counts as a win.");
  }
  if (game.outcome) return _("You are done with this round.");
  const [opponent] = game.players.filter((id) => !isOwn(id));
  return _("You are playing {name} in this round.", { name: nameOf(opponent) });
}

/** @param {boolean} isPlaying */
function confirmWithdrawal(isPlaying) {
  const answer = { label: WITHDRAW, press: () => act("withdraw"), kind: "danger" };
  ask(_("Withdraw from the tournament?"), withdrawal(isPlaying), [answer]);
}

/** @param {boolean} isPlaying */
function withdrawal(isPlaying) {
  const { status, format } = state.tournament;
  if (status === "open") return _("You can join again until the tournament starts.");
  const leaving = isPlaying
    ? _("You lose this round’s game, and can’t come back.")
    : _("You can’t come back.");
  const results =
    format === "round-robin"
      ? _("If you leave before half of your games, you get no place. Otherwise your results stay.")
      : _("Your results so far stay.");
  return `${leaving} ${results}`;
}
