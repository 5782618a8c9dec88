/** What a player knows besides the hand: the score, the rules, and the cards seen so far. */

import { definitions, html, list, nothing, strong } from "../../../lib/html.js";
import { _, markup } from "../../../lib/i18n.js";
import { playedMoves } from "../../../lib/played-moves.js";
import { smallCards } from "../advice/comparison.js";
import { threeScores } from "../advice/standing.js";

const USUAL_KNOCK_LIMIT = 10;

/** @param {import("./puzzles.page.js").Attempt["puzzle"]} puzzle */
export function situation({ view, own, missed }) {
  const limit = view.knock_limit;
  const limitText = limit ? _("Knock at {limit}", { limit }) : _("Gin only");
  const notes = [
    own && html`<span class="own-game">${_("From one of your own games")}</span>`,
    missed && _("You missed this one before"),
    limit !== USUAL_KNOCK_LIMIT && limitText,
    view.doubled && _("Doubled"),
  ].filter(Boolean);
  return html`<div class="situation">
    ${notes.length ? list(notes, "plain-list") : nothing}
    <p>${standing(view)}</p>
  </div>`;
}

/** @param {Api.View} view */
function standing({ scores, games, seat, rules: { target } }) {
  if (games) {
    const values = { scores: threeScores(games, seat), target, b: strong };
    return markup("Hollywood to {target}, your scores first: <b>{scores}</b>", values);
  }
  const values = { yours: scores[seat], theirs: scores[1 - seat], target, b: strong };
  return markup("You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}", values);
}

/** @type {(label: string, cards: Api.Card[]) => unknown[]} */
const cardList = (label, cards) => [label, cards.length ? smallCards(cards) : _("Nothing yet")];

/** @param {Api.View} view */
export const cardsTaken = (view) =>
  definitions([cardList(_("Your opponent took"), opponentsCards(view).took)]);

/** @param {Api.View} view */
export function cardsSeen(view) {
  const { gin_bonus: gin, undercut_bonus: undercut } = view.rules;
  const lists = [cardList(_("Your opponent threw"), opponentsCards(view).threw)];
  if (view.discards.length) lists.push(cardList(_("In the discard pile"), view.discards));
  return html`<section class="paper sheet cards-seen">
    <h2>${_("This hand so far")}</h2>
    ${definitions(lists)}
    <p class="quiet small">
      ${_("Cards are listed oldest first.")}
      ${_("The bonus is {gin} for gin, and {undercut} for an undercut.", { gin, undercut })}
    </p>
  </section>`;
}

/** The cards that the opponent took and threw, oldest first. @param {Api.View} view */
function opponentsCards(view) {
  const theirs = playedMoves(view).filter(({ seat }) => seat !== view.seat);
  /** @param {string} wanted */
  const moved = (wanted) => theirs.flatMap(({ action, card }) => (action === wanted && card) || []);
  return { took: moved("take"), threw: moved("discard") };
}

/** @type {(view: Api.View) => Api.Card | null} */
export const topDiscard = ({ discards }) => discards[discards.length - 1] ?? null;

/** Whether the drawn card came from the discards. @param {Api.View} view */
export const wasTaken = ({ history }) => history[history.length - 1]?.[1] === "take";
