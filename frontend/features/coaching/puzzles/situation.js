/** What a player knows besides the hand: the score, the rules, and the cards seen so far. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { smallCards } from "../advice/small-cards.js";
import { _, markup } from "../../../lib/i18n.js";
import { strong } from "../../../pages/page.js";
import { opponentsCards } from "./history.js";

/** @import { Card, Puzzle, View } from "../../../net/types.js" */

const USUAL_KNOCK_LIMIT = 10;

/** @param {Puzzle} puzzle */
export function situation({ view, own }) {
  const { scores, seat, rules, knock_limit: limit } = view;
  const score = { yours: scores[seat], theirs: scores[1 - seat], target: rules.target, b: strong };
  const limitText = limit ? _("Knock at {limit}", { limit }) : _("Gin only");
  const notes = [
    own && html`<li class="own-game">${_("From one of your own games")}</li>`,
    limit !== USUAL_KNOCK_LIMIT && html`<li>${limitText}</li>`,
    view.doubled && html`<li>${_("Doubled")}</li>`,
  ].filter(Boolean);
  return html`<div class="situation">
    ${
      notes.length
        ? html`<ul>
            ${notes}
          </ul>`
        : nothing
    }
    <p>${markup("You <b>{yours}</b>, opponent <b>{theirs}</b>, playing to {target}", score)}</p>
  </div>`;
}

/** @type {(label: string, cards: Card[]) => unknown} */
export const cardList = (label, cards) =>
  html`<div>
    <dt>${label}</dt>
    <dd>${cards.length ? smallCards(cards) : _("Nothing yet")}</dd>
  </div>`;

/** @param {View} view */
export function cardsSeen(view) {
  const { gin_bonus: gin, undercut_bonus: undercut } = view.rules;
  return html`<section class="paper sheet cards-seen">
    <h2>${_("This hand so far")}</h2>
    <dl>
      ${cardList(_("Your opponent threw"), opponentsCards(view).threw)}
      ${view.discards.length ? cardList(_("In the discard pile"), view.discards) : nothing}
    </dl>
    <p class="quiet small">
      ${_("Cards are listed oldest first.")}
      ${_("The bonus is {gin} for gin, and {undercut} for an undercut.", { gin, undercut })}
    </p>
  </section>`;
}
