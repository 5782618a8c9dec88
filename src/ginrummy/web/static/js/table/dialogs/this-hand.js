/** What a player may look up: the score sheet, this hand so far, and a knock's layouts. */

import { html } from "../../../vendor/lit-html.js";
import { cardFace, pretty, withCards } from "../../lib/cards.js";
import { make } from "../actions/moves.js";
import { steps } from "../model/history.js";
import { ENDINGS, opponentName, terms } from "../model/sentences.js";
import { byRank } from "../model/sorting.js";
import { state } from "../model/state.js";
import { laidOut } from "../widgets/card-row.js";
import { closeDialog, openDialog } from "../widgets/dialog.js";

/** @import { Card, Table } from "../../net/types.js" */

const shown = () => /** @type {Table} */ (state.table);

export const openSheet = () => openDialog({ title: "Score sheet", body: () => sheet(shown()) });

/** @param {Table} table */
function sheet(table) {
  const { view, setup, series } = table;
  const seats = [view.seat, 1 - view.seat];
  return html`<p class="quiet">
      ${terms(view.rules, setup.move_seconds, state.site.presets)}
      ${series[0] + series[1] ? `Games won: ${series[seats[0]]} to ${series[seats[1]]}.` : ""}
    </p>
    <div class="lines" role="group" aria-label="Hands" tabindex="0">
      <table class="figures">
        <thead>
          <tr>
            <th>Hand</th>
            <th>You</th>
            <th>${opponentName(table)}</th>
          </tr>
        </thead>
        <tbody>
          ${table.sheet.map(
            ({ kind, winner, points }, place) =>
              html`<tr>
                <th scope="row">${place + 1}. ${ENDINGS[kind]}</th>
                ${seats.map((seat) => html`<td>${seat === winner ? points : "–"}</td>`)}
              </tr>`,
          )}
        </tbody>
        <tfoot>
          <tr>
            <th scope="row">Points</th>
            ${seats.map((seat) => html`<td>${view.scores[seat]}</td>`)}
          </tr>
        </tfoot>
      </table>
    </div>`;
}

export const openThisHand = () =>
  openDialog({ title: "This hand", body: () => thisHand(shown()), wide: true });

/** @param {Table} table */
function thisHand(table) {
  const { view } = table;
  const all = steps(view);
  const name = opponentName(table);
  /** @type {(action: string, seat: number) => Card[]} */
  const moved = (action, seat) =>
    all.flatMap((step) => (step.action === action && step.seat === seat ? (step.card ?? []) : []));
  const passed = all.some(({ action, seat }) => action === "pass" && seat !== view.seat);
  const fate = passed ? `, and ${name} passed it` : "";
  /** @type {[string, Card[]][]} */
  const lists = [
    [`${name} picked up`, moved("take", 1 - view.seat)],
    [`${name} discarded`, moved("discard", 1 - view.seat)],
    ["You picked up", moved("take", view.seat)],
    ["You discarded", moved("discard", view.seat)],
  ];
  return html`<p>
      ${view.upcard ? withCards(`The up-card was the ${pretty(view.upcard)}${fate}.`) : ""} Cards
      are listed oldest first.
    </p>
    <dl class="seen">
      ${lists.map(
        ([title, cards]) =>
          html`<div>
            <dt>${title}</dt>
            <dd>${cards.length ? cards.map((card) => cardFace(card)) : "Nothing yet"}</dd>
          </div>`,
      )}
    </dl>`;
}

/**
 * @param {Card} card the one to go face down
 * @param {Card[][][]} layouts
 */
export function openLayouts(card, layouts) {
  const { version, view } = shown();
  /** @param {Card[][]} melds */
  function option(melds) {
    const rest = view.cards.filter((held) => held !== card && !melds.flat().includes(held));
    function knock() {
      closeDialog();
      const layout = melds.map((meld) => meld.join(" "));
      if (shown().version === version) make([`knock ${card}`, ...layout].join(" / "));
    }
    return html`<button class="layout" @click=${knock}>
      <span class="spoken">Knock with</span> ${laidOut(melds, byRank(rest))}
    </button>`;
  }
  const text = `These leave the same deadwood, but allow different layoffs. Choose one to knock, with the ${pretty(card)} face down.`;
  const body = () =>
    html`<p>${withCards(text)}</p>
      ${layouts.map(option)}`;
  openDialog({ title: "Choose your melds", body, wide: true });
}
