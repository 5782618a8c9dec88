/** A disputed showdown: both hands are tapped in, and the engine lays them out. */

import { cardName, pretty, RANKS, SUITS, withCards } from "../../../lib/cards.js";
import { button, classes, element, html, nothing } from "../../../lib/html.js";
import { _, ngettext } from "../../../lib/i18n.js";
import { shortName } from "../../../lib/names.js";
import { inFull, needsUpcard } from "../../../lib/terms.js";
import { errorText } from "../../../net/api.js";
import { choice } from "../../../widgets/fields.js";
import { writeHand } from "../model/actions.js";
import { ask } from "../model/engine.js";
import { asking, openDialog, SITE, state, update } from "../model/state.js";
import { currentGame } from "../model/store.js";
import { laidOut } from "../view/laid-out.js";
import { knockBy } from "./hand-draft.js";
import { cancelButton, problem } from "./parts.js";

/**
 * @typedef {object} Draft
 * @property {Record<Api.Card, number | undefined>} holders each card's seat
 * @property {number} seat whose cards are being tapped in
 * @property {number} knocker
 * @property {Api.Card | null} upcard
 * @property {Api.Result | null} result with the knocker in seat 0
 */

const HAND_SIZE = 10;
const BY_SUIT = [...SUITS].map((suit) => [...RANKS].map((rank) => rank + suit));
/** @type {Draft} */
const EMPTY = { holders: {}, seat: 0, knocker: 0, upcard: null, result: null };

let draft = EMPTY;

export function openShowdown() {
  draft = { ...EMPTY };
  const body = () => (draft.result ? answer(draft.result) : question());
  openDialog({ title: () => _("Help us count"), body, addsHand: true });
}

/** @param {Partial<Draft>} changes */
function change(changes) {
  draft = { ...draft, ...changes };
  update({ problem: "" });
}

/** @param {number} seat */
const cardsOf = (seat) => BY_SUIT.flat().filter((card) => draft.holders[card] === seat);

async function layOut() {
  const [asked, dialog] = [draft, state.dialog];
  const [knocker, defender] = [asked.knocker, 1 - asked.knocker].map((seat) =>
    cardsOf(seat).join(" "),
  );
  const body = { rules: currentGame().rules, knocker, defender, upcard: asked.upcard };
  const result = await asking(ask("showdown", body).catch(errorText));
  if (draft !== asked || state.dialog !== dialog) return;
  if (typeof result === "string") return update({ problem: result });
  change({ result });
  element("dialog[open] .primary")?.focus();
}

function question() {
  const { names } = currentGame();
  return html`<div class="cards">
    <div class="fields">
      ${choice(_("Who knocked"), [...names.entries()], draft.knocker, (knocker) => change({ knocker }))}
      ${upcardField()}
    </div>
    <div class="pair" role="group" aria-label=${_("Whose cards")}>${names.map(holderButton)}</div>
    <div class="picker">${BY_SUIT.map((cards) => html`<div>${cards.map(cardButton)}</div>`)}</div>
    <div class="foot">
      ${problem()}
      <div class="ends">
        ${button(_("Lay them out"), layOut, { kind: "primary" })} ${cancelButton()}
      </div>
    </div>
  </div>`;
}

function upcardField() {
  if (!needsUpcard(inFull(SITE, currentGame().rules))) return nothing;
  /** @type {[Api.Card | null, string][]} */
  const options = BY_SUIT.flat().map((card) => [card, cardName(card)]);
  options.unshift([null, _("Not known")]);
  return choice(_("First up-card"), options, draft.upcard, (upcard) => change({ upcard }));
}

/** @type {(name: string, seat: number) => unknown} */
const holderButton = (name, seat) =>
  html`<button
    type="button"
    class="button holder"
    aria-pressed=${seat === draft.seat}
    @click=${() => change({ seat })}
  >
    ${ngettext("{name}: {count} card", "{name}: {count} cards", cardsOf(seat).length, { name: shortName(name) })}
  </button>`;

/** At ten cards it goes on to the other hand, if that has none yet. @param {Api.Card} card */
function give(card) {
  const { holders, seat } = draft;
  change({ holders: { ...holders, [card]: seat } });
  if (cardsOf(seat).length === HAND_SIZE && !cardsOf(1 - seat).length) change({ seat: 1 - seat });
}

/** A tap on one of the other's cards takes it from them. @param {Api.Card} card */
function cardButton(card) {
  const { holders, seat } = draft;
  const isHeld = holders[card] === seat;
  const isOthers = holders[card] === 1 - seat;
  const name = shortName(currentGame().names[1 - seat]);
  return html`<button
    type="button"
    class=${classes({ "other-hand": isOthers })}
    aria-pressed=${isHeld}
    aria-description=${isOthers ? _("{name} has it", { name }) : nothing}
    @click=${() => (isHeld ? change({ holders: { ...holders, [card]: undefined } }) : give(card))}
  >
    ${withCards(pretty(card))}
  </button>`;
}

/** @param {Api.Result} result */
function answer(result) {
  const { names } = currentGame();
  const { knocker } = draft;
  const hand = knockBy(knocker, result.deadwood, result.kind === "big-gin", result.doubled);
  function back() {
    change({ result: null });
    element("dialog[open] .primary").focus();
  }
  return html`${laidOut(result, [names[knocker], names[1 - knocker]])} ${problem()}
    <div class="ends">
      ${button(_("Put it on the pad"), () => writeHand(hand), { kind: "primary" })}
      ${button(_("Change the cards"), back)} ${cancelButton()}
    </div>`;
}
