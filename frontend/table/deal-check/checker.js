/** The deal check: take notes while a hand is played, and compare the record with them afterwards. */

import { asCutWords } from "../../lib/cut-words.js";
import { _ } from "../../lib/i18n.js";
import { isSameDevice } from "../../lib/names.js";
import { randomHex } from "../../lib/random.js";
import { get } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { backend } from "../model/backend.js";
import { createBadge } from "./badge.js";
import { notesOn, startNewLine, updateNotes } from "./notes.js";
import { checkDeal, unchecked } from "./verify.js";

/** @import { Verdict } from "./verify.js" */

const RANDOM_BYTES = 16;

/** @type {{ key: string, element: Element } | null} */
let latestBadge = null;
/** @type {{ tableId: string, record: Api.Record } | null} */
let lastFetched = null;

/** The number of the hand whose cards are on the table. @param {Api.Table} table */
const handShown = ({ sheet, view }) => sheet.length + (view.result ? 0 : 1);

/** The number of the hand that a cut made now is for. @param {Api.Table} table */
const handToCut = (table) => (table.view.upcard ? handShown(table) + 1 : 1);

/** @type {<T>(list: T[], item: T) => T[]} */
const including = (list, item) => [...new Set([...list, item])];

/** Only a deal that the site shuffled can be checked. @param {Api.Table} table */
const isShuffledHere = ({ setup }) =>
  backend.isSite && ["shuffled", "shared"].includes(setup.deals);

/** Call with every table that the server sends. @param {Api.Table} table */
export function noteTable(table) {
  const { view, commitment, next_commitment: next } = table;
  // On one device the notes are those of seat 0, which cuts and is shown the showdown.
  if (!isShuffledHere(table) || (isSameDevice(table) && view.seat !== 0)) return;
  if (table.status === "playing") {
    updateNotes(table, table.hand_number, (notes) => {
      notes.commitments = including(notes.commitments, commitment ?? "");
      notes.dealers = including(notes.dealers, view.dealer);
    });
  }
  if (next) {
    updateNotes(table, handToCut(table), (notes) => {
      notes.commitments = including(notes.commitments, next);
    });
  }
  if (!view.upcard) return;
  noteLastHand(table);
  updateNotes(table, handShown(table), (notes) => {
    if (table.undos < (notes.undos ?? 0)) return; // another tab is ahead of this one
    if (table.undos > (notes.undos ?? 0)) startNewLine(notes, table.undos);
    notes.upcard ??= view.upcard;
    notes.held[view.history.length] ??= view.cards;
    if (view.history.length > notes.history.length) notes.history = view.history;
    if (view.result) notes.shownDown ??= cardsShown(view.result, 1 - view.seat);
  });
}

/** A slow game's hand is never seen to end: its last moves come with the next deal. @param {Api.Table} table */
function noteLastHand(table) {
  const { last_history: history, last_result: result, view } = table;
  const hand = handShown(table) - 1;
  if (!history || !result || !notesOn(table, hand)?.upcard) return;
  updateNotes(table, hand, (notes) => {
    notes.history = history;
    notes.shownDown ??= cardsShown(result, 1 - view.seat);
  });
}

/** @type {(result: Api.Result, seat: number) => string[]} */
const cardsShown = (result, seat) => [
  ...result.melds[seat].flat(),
  ...result.unmelded[seat],
  ...(seat === result.knocker ? [] : result.layoffs),
];

/**
 * The cut for the coming hand: the player's words, then a part that nobody could have guessed.
 * It is stored before it is sent, so a retry or a second tab sends the same one.
 * @param {Api.Table} table
 */
export function cutFor(table) {
  noteTable(table);
  const fresh = asCutWords(settings().cutWords) + randomHex(RANDOM_BYTES);
  return updateNotes(table, handToCut(table), (notes) => (notes.cut ??= fresh)).cut ?? fresh;
}

/**
 * The server accepted the cut: from now on, another one in the record is a fault.
 * @param {Api.Table} table
 * @param {string} cut as sent, since a tab that cut at the same moment may have stored another
 */
export function noteCutAccepted(table, cut) {
  updateNotes(table, handToCut(table), (notes) => {
    if (!notes.cutTaken) Object.assign(notes, { cut, cutTaken: true });
  });
}

/**
 * The badge for a hand that is over. It fills itself in when the check ends.
 * @param {Api.Table} table
 * @param {{ isRoutine: boolean }} options isRoutine: it is shown only if the deal doesn't pass
 */
export function dealBadge(table, { isRoutine }) {
  const key = `${table.id}/${handShown(table)}`;
  if (!table.view.upcard || !isShuffledHere(table)) return document.createDocumentFragment();
  if (latestBadge?.key !== key) {
    const notes = notesOn(table, handShown(table));
    latestBadge = { key, element: createBadge(table.id, notes, () => verdictOn(table)) };
  }
  latestBadge.element.classList.toggle("routine", isRoutine);
  return latestBadge.element;
}

/** A finished hand never changes, so only the new ones are asked for. @param {string} tableId */
export async function fetchRecord(tableId) {
  const earlier = lastFetched?.tableId === tableId ? lastFetched.record.hands : [];
  /** @type {Api.Record} */
  const later = await (earlier.length
    ? get(`/tables/${tableId}/record?after=${earlier.length}`)
    : get(`/tables/${tableId}/record`));
  lastFetched = { tableId, record: { ...later, hands: [...earlier, ...later.hands] } };
  return lastFetched.record;
}

/**
 * A fault in an earlier hand stays in sight for the rest of the game.
 * @param {Api.Table} table
 * @returns {Promise<Verdict>}
 */
async function verdictOn(table) {
  const record = await fetchRecord(table.id).catch(() => null);
  if (!record) {
    return unchecked(
      _("The record could not be loaded. Close this, and tap the mark to try again."),
    );
  }
  const verdicts = Array.from({ length: handShown(table) }, (_unused, earlier) =>
    checkDeal(record, earlier + 1, notesOn(table, earlier + 1), table.view.seat),
  );
  const fault = verdicts.findLastIndex(({ state }) => state === "failed");
  if (fault < 0) return verdicts[verdicts.length - 1];
  // Translators: {why} is a whole sentence, which says what the deal check found.
  const why = _("Hand {number}: {why}", { number: fault + 1, why: verdicts[fault].why });
  return { state: "failed", why };
}
