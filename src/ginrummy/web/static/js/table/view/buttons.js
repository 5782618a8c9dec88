/** The row of buttons. Each has its place, so that none slides under a finger. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { endGame, playAgain, playHank } from "../actions/games.js";
import {
  askForHint,
  discard,
  isLegal,
  knock,
  knockCard,
  knockCards,
  leaves,
  make,
} from "../actions/moves.js";
import { ready } from "../actions/seat.js";
import { openChat } from "../dialogs/chat.js";
import { claimIn } from "../model/clock.js";
import { attempt, state } from "../model/state.js";
import { classes } from "../widgets/card-row.js";

/** @import { Table } from "../../net/types.js" */
/** @import { Advice } from "../model/coach.js" */

/**
 * @typedef {object} Action
 * @property {string} key
 * @property {string} label
 * @property {() => unknown} [press]
 * @property {string} [href]
 * @property {boolean} [primary] it is what to do next
 * @property {boolean} [off] it can't be done now, and says why if pressed
 * @property {boolean} [unread]
 */

/** @typedef {[Action[], Action[], Action[]]} Places left, middle and right */

const RIVALS = ["take", "pass", "discard", "knock", "big-gin"];

/** @type {(table: Table, marks: string[], buttons: Advice["buttons"]) => unknown} */
export function actions(table, marks, buttons) {
  /** @param {Action} action */
  function button({ key, label, press, href, primary, off, unread }) {
    const marked = marks.includes(key);
    // While one button is pointed at, no other shares the yellow.
    const isOutshone =
      !marked && marks.some((mark) => RIVALS.includes(mark)) && RIVALS.includes(key);
    const look = `button ${classes({ primary: primary && !isOutshone, unread, marked })}`;
    if (href) return html`<a class=${look} data-key=${key} href=${href}>${label}</a>`;
    return html`<button
      class=${look}
      data-key=${key}
      aria-disabled=${off || nothing}
      @click=${press}
    >
      ${label}
    </button>`;
  }

  if (buttons?.length) {
    const coached = buttons.map(({ label, press }, place) =>
      button({ key: place ? "other" : "next", label, press, primary: !place }),
    );
    return html`<div class="actions coached">${coached}</div>`;
  }
  const { result, final } = table.view;
  const places = result || final ? afterHand(table) : duringHand(table);
  if (claimIn() === 0) {
    const claim = () => attempt(() => endGame("claim"));
    places[1] = [{ key: "claim", label: "Claim game", press: claim, primary: true }];
  }
  return html`<div class="actions">
    ${places.map((place) => html`<div>${place.map(button)}</div>`)}
  </div>`;
}

/** @type {(table: Table) => Action[]} */
const chat = ({ setup }) =>
  setup.opponent === "person"
    ? [{ key: "chat", label: "Chat", press: openChat, unread: state.unread }]
    : [];

/** @type {(table: Table) => Places} */
function duringHand(table) {
  const { view, setup } = table;
  const hint = { key: "hint", label: "Hint", press: askForHint, off: !view.legal.length };
  const left = setup.opponent === "bot" && !state.coach ? [hint] : chat(table);
  if (isLegal("pass")) {
    return [
      left,
      [{ key: "take", label: "Take", press: () => make("take"), primary: true }],
      [{ key: "pass", label: "Pass", press: () => make("pass"), primary: true }],
    ];
  }
  if (!view.upcard) return [left, isLegal("ready") ? [nextHand("Deal")] : [], []];

  const { lifted } = state;
  const card = knockCard();
  /** @type {Action[]} */
  const right = [];
  if (card && knockCards().length) {
    const off = !isLegal(`knock ${card}`);
    const isGin = leaves(off ? knockCards()[0] : card) === 0;
    const primary = !off && !isLegal("big-gin");
    right.push({ key: "knock", label: isGin ? "Gin!" : "Knock", press: knock, primary, off });
  }
  if (isLegal("big-gin")) {
    right.push({ key: "big-gin", label: "Big gin!", press: () => make("big-gin"), primary: true });
  }
  const press = () => discard(lifted);
  return [
    left,
    [{ key: "discard", label: "Discard", press, primary: !!lifted, off: !lifted }],
    right,
  ];
}

/** @type {(table: Table) => Places} */
function afterHand(table) {
  const { id, setup, view, rematch } = table;
  if (setup.practice) {
    const review = new URLSearchParams(location.search).get("review");
    const back = {
      key: "review",
      label: "Review",
      href: `/review/${encodeURIComponent(review ?? "")}`,
    };
    const real = {
      key: "next",
      label: "Play a real game",
      press: () => attempt(playHank),
      primary: true,
    };
    return [review ? [back] : [], [real], []];
  }
  if (!view.final) return [chat(table), isLegal("ready") ? [nextHand("Next hand")] : [], []];
  const isAsked = rematch?.by === view.seat;
  const press = () => isAsked || attempt(() => playAgain(table));
  return [
    chat(table),
    [{ key: "next", label: "Play again", press, primary: !isAsked, off: isAsked }],
    view.upcard ? [{ key: "review", label: "Review", href: `/review/${id}` }] : [],
  ];
}

/** @type {(label: string) => Action} */
const nextHand = (label) => ({ key: "next", label, press: ready, primary: true });
