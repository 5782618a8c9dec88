/** The score, large enough to read across a table, and the buttons for the next hand. */

import { button, classes, html, nothing } from "../../../lib/html.js";
import { _, pgettext } from "../../../lib/i18n.js";
import { gameName } from "../../../lib/labels.js";
import { letters, shortName } from "../../../lib/names.js";
import { inFull } from "../../../widgets/rule-fields.js";
import { openNewHand } from "../forms/hand.js";
import { openShowdown } from "../forms/showdown.js";
import { changeGame, corrections, newGame, nextTerms } from "../model/actions.js";
import { finalOf, scored } from "../model/scoring.js";
import { SITE } from "../model/state.js";
import { canUndo, currentGame, undo } from "../model/store.js";
import { knocked, news, pointsFor } from "./words.js";

/** @import { Game } from "../model/format.js" */

const SEATS = [0, 1];
const DOUBLE_TAP_MS = 500;

let lastVoidAt = -Infinity;

/** @param {Game} game */
export function board(game) {
  const { tally, isCurrent } = scored(game);
  const final = finalOf(game);
  const lines = isCurrent && tally ? news(tally, game, corrections.get(game.hands)) : [];
  if (final) lines.push(_("{name} wins", { name: shortName(game.names[final.winner]) }));
  if (!game.hands.length) lines.push(_("After each hand, enter how it ended."));
  const longest = Math.max(...game.names.map((name) => letters(name).length));
  return html`<section class="paper sheet board" aria-label=${_("Points")}>
    ${tally?.games ? threeGames(tally.games) : nothing}
    <div class="pair" .style="--letters: ${longest}">${SEATS.map((seat) => side(game, seat))}</div>
    <p class=${classes({ news: true, final })} role="status">
      ${lines.map((line) => html`<span>${line}</span> `)}
    </p>
    <div class="controls">${final ? afterGame(game) : nextHand(game)}</div>
  </section>`;
}

/** @type {(game: Game, seat: number) => unknown} */
function side(game, seat) {
  const { tally, isCurrent } = scored(game);
  const final = finalOf(game);
  const isBlank = !game.hands.length;
  const figure = isBlank ? 0 : ((tally?.final?.totals ?? tally?.scores)?.[seat] ?? "–");
  const dealer = isBlank ? game.dealer : isCurrent && tally?.dealer;
  const mark = final ? pgettext("of a game", "Winner") : pgettext("of the next hand", "Deals");
  const isLong = Math.max(...(tally?.final?.totals ?? [])) > 999;
  const look = { figure: true, long: isLong, stale: !isCurrent && !isBlank && !final };
  return html`<div class="side">
    <h2 translate="no"><bdi>${game.names[seat]}</bdi></h2>
    <b class=${classes(look)}>${figure}</b>
    <span class="mark">${seat === (final?.winner ?? dealer) ? html`<b>${mark}</b>` : nothing}</span>
  </div>`;
}

/** The large figures are those of the first that is still open. @param {Api.Column[]} games */
function threeGames(games) {
  const open = games.find(({ final }) => !final);
  return html`<ol class="three-games plain-list">
    ${games.map(
      (game, place) =>
        html`<li class=${classes({ ended: game.final })} aria-current=${game === open}>
          <span>${gameName(place)}</span>
          <b>${(game.final?.totals ?? game.scores).join("–")}</b>
        </li>`,
    )}
  </ol>`;
}

const undoButton = () => button(pgettext("score pad", "Undo"), undo, { disabled: !canUndo() });

/** It takes one tap, so a double tap must not write two. */
function addVoid() {
  if (performance.now() - lastVoidAt < DOUBLE_TAP_MS) return;
  lastVoidAt = performance.now();
  changeGame({ hands: [...currentGame().hands, {}] });
}

/** Where nobody may knock, only gin ends a hand. @type {(name: string, seat: number, rules: Api.Rules) => unknown} */
function knockButton(name, seat, { knock_limit: limit }) {
  // Translators: below "{name} knocked".
  const orGin = limit ? _("or went gin") : nothing;
  return html`<button
    type="button"
    class="button primary"
    aria-description=${orGin}
    @click=${() => openNewHand("knock", seat)}
  >
    ${knocked(name, !limit)} <small aria-hidden="true">${orGin}</small>
  </button>`;
}

/** @param {Game} game */
function nextHand({ names, rules: chosen }) {
  const rules = inFull(SITE, chosen);
  return html`<div class="pair entries">
      ${SEATS.map((seat) => knockButton(names[seat], seat, rules))}
      ${SEATS.map((seat) => button(pointsFor(names[seat]), () => openNewHand("points", seat)))}
    </div>
    <div class="others at-a-tap">
      ${button(_("Nobody scored"), addVoid)} ${button(_("Help us count"), openShowdown)}
      ${undoButton()}
    </div>`;
}

/** @param {Game} game */
function afterGame(game) {
  const again = () => newGame(nextTerms(game));
  return html`<div class="pair entries at-a-tap">
    ${button(_("Play again"), again, { kind: game.origin ? "" : "primary" })} ${undoButton()}
  </div>`;
}
