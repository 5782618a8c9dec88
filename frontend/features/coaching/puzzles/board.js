/** A puzzle's position on the felt, and the ways to answer it. */

import { cardBack, cardFace, cardName, pretty, withCards } from "../../../lib/cards.js";
import { button, html, nothing } from "../../../lib/html.js";
import { _, markup, ngettext, pgettext } from "../../../lib/i18n.js";
import { meldInWords } from "../../../lib/melds.js";
import { cardsTaken, situation, topDiscard, wasTaken } from "./situation.js";

/** @import { Attempt, Controls } from "./puzzles.page.js" */

/** @type {(view: Api.View, action: string) => boolean} */
const offers = ({ legal }, action) => legal.some((move) => move.split(" ")[0] === action);

/** @type {(attempt: Attempt, controls: Controls) => unknown} */
export function board(attempt, controls) {
  const { puzzle, verdict, problem } = attempt;
  const { view } = puzzle;
  return html`<section class="puzzle-board" data-puzzle=${puzzle.id}>
    ${situation(puzzle)}
    <div class="middle">${piles(attempt, controls)} ${cardsTaken(view)}</div>
    <h2 id="question" tabindex="-1">${withCards(question(view))}</h2>
    ${hand(attempt, controls)}
    <p class="deadwood">
      ${_("Deadwood {points}", { points: puzzle.hand.after[attempt.lifted ?? ""] ?? puzzle.hand.count })}
    </p>
    ${verdict ? nothing : html`<p class="actions">${buttons(attempt, controls)}</p>`}
    <p class="problem" role="alert">${problem && !verdict ? withCards(problem) : nothing}</p>
  </section>`;
}

/** @param {Api.View} view */
export function question(view) {
  const top = topDiscard(view);
  if (top && offers(view, "take")) {
    const card = pretty(top);
    return offers(view, "pass")
      ? _("Take the {card}, or pass?", { card })
      : _("Take the {card}, or draw?", { card });
  }
  if (!view.drawn) return _("What is your move?");
  const card = pretty(view.drawn);
  return wasTaken(view)
    ? _("You took the {card}. What now?", { card })
    : _("You drew the {card}. What now?", { card });
}

/**
 * As at the table, a tap on a pile draws from it.
 * @type {(attempt: Attempt, controls: Controls) => unknown}
 */
function piles({ puzzle: { view }, verdict }, { play }) {
  const top = topDiscard(view);
  /** @type {(move: string, name: string, face: unknown, caption: unknown) => unknown} */
  const pile = (move, name, face, caption) =>
    html`<div class="pile">
      <button
        aria-label=${name}
        ?disabled=${Boolean(verdict) || !offers(view, move)}
        @click=${(/** @type {MouseEvent} */ click) => click.detail < 2 && play(move)}
      >
        ${face}</button
      ><span aria-hidden="true">${caption}</span>
    </div>`;
  return html`<div class="piles">
    ${pile(
      "draw",
      ngettext("Stock, {count} left", "Stock, {count} left", view.stock),
      cardBack(),
      markup("Stock {count}", { count: html`<b>${view.stock}</b>` }),
    )}
    ${pile(
      "take",
      top ? _("Discard pile, {card}", { card: cardName(top) }) : _("Discard pile, empty"),
      top ? cardFace(top, { silent: true }) : html`<span class="card gap"></span>`,
      _("Discards"),
    )}
  </div>`;
}

/** @type {(attempt: Attempt, controls: Controls) => unknown} */
function hand({ puzzle: { view, hand: held }, lifted, verdict }, { lift }) {
  const canLift = !verdict && offers(view, "discard");
  /** @param {Api.Card} card */
  const cardButton = (card) =>
    html`<button
      class=${card === view.drawn ? "drawn" : ""}
      aria-label=${cardName(card)}
      aria-pressed=${card === lifted}
      ?disabled=${!canLift}
      @click=${() => lift(card)}
    >
      ${cardFace(card, { silent: true })}
    </button>`;
  const meld = (/** @type {Api.Card[]} */ cards) =>
    html`<span class="meld" role="group" aria-label=${meldInWords(cards)}
      >${cards.map(cardButton)}</span
    >`;
  return html`<div class="puzzle-hand" role="group" aria-label=${_("Your hand")}>
    ${held.melds.map(meld)} ${held.unmelded.map(cardButton)}
  </div>`;
}

/** @type {(attempt: Attempt, controls: Controls) => unknown[]} */
function buttons({ puzzle: { view, hand: held }, lifted }, { play, refuse }) {
  const labels = {
    take: pgettext("move", "Take"),
    draw: pgettext("move", "Draw"),
    pass: pgettext("move", "Pass"),
    discard: pgettext("move", "Discard"),
    knock: held.after[lifted ?? ""] === 0 ? _("Gin!") : pgettext("move", "Knock"),
    "big-gin": _("Big gin!"),
  };
  return Object.entries(labels)
    .filter(([action]) => offers(view, action))
    .map(([action, label]) => {
      const move = ["discard", "knock"].includes(action) ? `${action} ${lifted}` : action;
      const isLegal = view.legal.includes(move);
      return isLegal
        ? button(label, () => play(move), { kind: "choice" })
        : button(label, () => refuse(whyNot(view, lifted)), { disabled: true });
    });
}

/** @type {(view: Api.View, lifted: Api.Card | null) => string} */
function whyNot(view, lifted) {
  if (!lifted) return _("First tap the card to throw.");
  if (lifted === view.drawn && wasTaken(view)) return _("You just took that card.");
  return _("Without the {card}, you have too much deadwood to knock.", { card: pretty(lifted) });
}
