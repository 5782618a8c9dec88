/** The row of buttons. Each has its place, so that none slides under a finger. */

import { declineRematch } from "../../feed/rematches.js";
import { nextGameAwaiting } from "../../feed/store.js";
import { allAnswers } from "../../lib/hooks.js";
import { button, classes, html } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { hasDeletedAccount } from "../../lib/names.js";
import { showEnding, showNextHand } from "../actions/frames.js";
import { goToTable, playAgain, playHank, returnToGame } from "../actions/games.js";
import { discard, knock, makeMove } from "../actions/moves.js";
import { postMove, receiveTable, sendReady } from "../actions/seat.js";
import { openChat } from "../dialogs/chat.js";
import { unreadLine } from "../model/chat.js";
import { secondsToClaim } from "../model/clock.js";
import { endingStep } from "../model/ending.js";
import {
  forgoesGin,
  isGinWith,
  isLegal,
  knockCard,
  knockCards,
  raisedCard,
} from "../model/legal-moves.js";
import { kindOf, runAction, state } from "../model/state.js";

/** @import { Advice } from "../tutorial/coach.js" */

/**
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} [press]
 * @property {string} [href]
 * @property {boolean} [primary] it is what to do next
 * @property {boolean} [choice] it is one of two things to do next, and neither is urged
 * @property {boolean} [disabled] it can't be done now, and says why if pressed
 * @property {boolean} [unread] for the chat button: there are new messages
 */

/** @typedef {[Action[], Action[], Action[]]} Places left, middle and right */

const MOVE_KEYS = ["take", "pass", "discard", "knock", "big-gin"];

/** @type {(table: Api.Table, marks: string[], buttons: Advice["buttons"]) => unknown} */
export function actionButtons(table, marks, buttons) {
  /** @param {Action} action */
  function control({ key, label, press, href, primary, choice, disabled, unread }) {
    if (key === "notify") return allAnswers("notifyButton", label);
    const marked = marks.includes(key);
    // While a hint or the coach marks a move, that move is the one thing to do next.
    const isAdvised = MOVE_KEYS.includes(key) && marks.some((mark) => MOVE_KEYS.includes(mark));
    const kind = classes(isAdvised ? { primary: marked, marked } : { primary, choice, unread });
    if (href) return html`<a class="button ${kind}" data-key=${key} href=${href}>${label}</a>`;
    const spoken = unread ? _("Chat unread") : undefined;
    return button(label, press, { kind, key, spoken, disabled: disabled || undefined });
  }

  if (buttons?.length) {
    const coached = buttons.map(({ label, press }, place) =>
      control({ key: place ? "other" : "next", label, press, primary: !place }),
    );
    return html`<div class="actions coached">${coached}</div>`;
  }
  const { result, final } = table.view;
  const places = result || final ? afterHand(table) : duringHand(table);
  for (const added of allAnswers("buttons", table))
    places[added.place === "left" ? 0 : 2].push(added);
  if (secondsToClaim() === 0) {
    const claim = () => runAction(() => postMove("claim"));
    places[1] = [{ key: "claim", label: _("Claim game"), press: claim, primary: true }];
  }
  return html`<div class="actions">
    ${places.map((place) => html`<div>${place.map(control)}</div>`)}
  </div>`;
}

/** @type {(table: Api.Table) => Action[]} */
const chat = (table) =>
  table.setup.opponent === "person" && !hasDeletedAccount(table)
    ? [{ key: "chat", label: _("Chat"), press: openChat, unread: unreadLine() !== null }]
    : [];

/** @type {(table: Api.Table) => Places} */
function duringHand(table) {
  const { view, setup } = table;
  const left = chat(table);
  if (isLegal("pass")) {
    const take = { ...move("take", pgettext("move", "Take")), choice: true };
    const pass = { ...move("pass", pgettext("move", "Pass")), choice: true };
    return [left, [take], [pass]];
  }
  if (!view.upcard) {
    // The first cut is automatic, so this is for when it was refused.
    const mayDeal = isLegal("ready") && !state.pendingMove;
    return [left, mayDeal ? [next(pgettext("move", "Deal"))] : [], []];
  }

  if (setup.slow && view.turn !== view.seat) return [left, [whileWaiting()], []];

  const key = moveToUrge();
  const urged = (/** @type {Action} */ action) => ({ ...action, primary: action.key === key });
  return [left, [urged(discardButton())], waysToEndHand().map(urged)];
}

/** The key of the button to urge after the draw. It is never one that throws away a gin. */
function moveToUrge() {
  const card = knockCard();
  if (isLegal("big-gin")) return "big-gin";
  if (!card || forgoesGin(card)) return null;
  return isLegal(`knock ${card}`) ? "knock" : "discard";
}

/** @returns {Action} */
function discardButton() {
  const card = raisedCard();
  const label = pgettext("move", "Discard");
  return { key: "discard", label, press: () => discard(card), disabled: !card };
}

/** @returns {Action[]} */
function waysToEndHand() {
  const [best] = knockCards();
  const bigGin = isLegal("big-gin") ? [move("big-gin", _("Big gin!"))] : [];
  if (!best) return bigGin;
  const card = raisedCard() ?? best;
  const disabled = !isLegal(`knock ${card}`);
  const label = isGinWith(disabled ? best : card) ? _("Gin!") : pgettext("move", "Knock");
  return [{ key: "knock", label, press: knock, disabled }, ...bigGin];
}

/** @type {(key: string, label: string) => Action} */
const move = (key, label) => ({ key, label, press: () => makeMove(key) });

/** For a slow game, in which the reply may take days. @returns {Action} */
function whileWaiting() {
  const game = nextGameAwaiting();
  if (!game) return { key: "notify", label: _("Notify me") };
  return next(_("Next game"), () => runAction(() => goToTable(game.id)));
}

/** @type {(table: Api.Table) => Places} */
function afterHand(table) {
  const { setup, view } = table;
  if (setup.hands && table.status === "finished")
    return [[], [next(_("Play a real game"), () => runAction(returnToGame))], []];
  if (!view.final && setup.slow) return [chat(table), [next(_("Next hand"), showNextHand)], []];
  if (!view.final) return [chat(table), isLegal("ready") ? [next(_("Next hand"))] : [], []];
  const onward = afterGame(table);
  if (endingStep(table) === "tally") return [chat(table), onward, refusal(table)];
  // The way on is in the same place at both steps, but the tally comes first.
  const press = () => showEnding("tally");
  const toTally = { key: "tally", label: _("Final score"), press, primary: true };
  return [chat(table), onward.map((action) => ({ ...action, primary: false })), [toTally]];
}

/** @type {(table: Api.Table) => Action[]} */
function afterGame(table) {
  if (table.setup.allows.includes("rematch")) return [nextGame(table)];
  const href = kindOf(table).results;
  return href ? [{ key: "next", label: _("Results"), href, primary: true }] : [];
}

/** @type {(table: Api.Table) => Action} */
function nextGame(table) {
  const { rematch, view } = table;
  /** @type {(label: string, go: () => unknown) => Action} */
  const offer = (label, go) => next(label, () => runAction(go));
  if (rematch?.accepted) return offer(_("Next game"), () => goToTable(rematch.id));
  if (hasDeletedAccount(table)) return offer(_("Play Hank"), playHank);
  if (rematch?.by === view.seat) return { key: "next", label: _("Play again"), disabled: true };
  return offer(_("Play again"), () => playAgain(table));
}

/** @type {(table: Api.Table) => Action[]} */
function refusal({ id, rematch, view }) {
  const isOffered = rematch && !rematch.accepted && rematch.by === 1 - view.seat;
  const press = () => runAction(() => declineRematch(id).then(receiveTable));
  return isOffered ? [{ key: "decline", label: _("Decline"), press }] : [];
}

/** @type {(label: string, press?: () => void) => Action} */
const next = (label, press = sendReady) => ({ key: "next", label, press, primary: true });
