/** What this browser saw of each hand, kept where a reload or a second tab will find it. */

import { readStored, writeStored } from "../../lib/storage.js";

/**
 * One way in which the hand was played.
 * @typedef {object} Line
 * @property {[number, string][]} history the longest seen
 * @property {Record<number, Api.Card[]>} held this seat's cards, by the number of moves made
 */

/**
 * The keys that may be missing are newer than some stored notes.
 * @typedef {object} Notes
 * @property {string} table
 * @property {number} hand from 1
 * @property {number} seat
 * @property {boolean} againstHank
 * @property {boolean} [isOnOneDevice] where one cut is for both players
 * @property {boolean} [isShared] whether other tables get the same deal, which so takes no cuts
 * @property {boolean} [isSlow]
 * @property {string[]} commitments every one shown for this hand; an honest server shows one
 * @property {number[]} dealers likewise
 * @property {string | null} cut the one sent
 * @property {boolean} cutTaken whether the server said that it took it
 * @property {Api.Card | null} upcard
 * @property {Line["history"]} history
 * @property {Line["held"]} held
 * @property {number} [undos] the table's count, as of `history`
 * @property {Line[]} [undone] the lines that were seen and then taken back
 * @property {Api.Card[] | null} shownDown the opponent's cards at the showdown
 */

const MOST_HANDS = 60;

/** Of each kind, the oldest first. @returns {Notes[]} */
const storedNotes = () => readStored("deals") ?? [];

/**
 * One browser can hold both seats of a table in turn, by signing in and out.
 * @param {Api.Table} table
 * @param {number} hand
 */
export const notesOn = ({ id, view }, hand, all = storedNotes()) =>
  all.find((notes) => notes.table === id && notes.hand === hand && notes.seat === view.seat) ??
  null;

/**
 * Add to a hand's notes. They are read afresh each time, for another tab may have written too.
 * @param {Api.Table} table
 * @param {number} hand
 * @param {(notes: Notes) => void} add
 */
export function updateNotes(table, hand, add) {
  const all = storedNotes();
  const earlier = notesOn(table, hand, all);
  const before = JSON.stringify(earlier);
  const notes = earlier ?? blankNotes(table, hand);
  add(notes);
  if (JSON.stringify(notes) !== before) {
    writeStored("deals", withoutOldest([...all.filter((other) => other !== notes), notes]));
  }
  return notes;
}

/** A slow hand can outlast many quick ones, so each kind has its own limit. @param {Notes[]} all */
const withoutOldest = (all) => [
  ...all.filter(({ isSlow }) => isSlow).slice(-MOST_HANDS),
  ...all.filter(({ isSlow }) => !isSlow).slice(-MOST_HANDS),
];

/** @type {(table: Api.Table, hand: number) => Notes} */
const blankNotes = (table, hand) => ({
  table: table.id,
  hand,
  seat: table.view.seat,
  againstHank: table.setup.opponent === "bot",
  isOnOneDevice: table.setup.opponent === "same-device",
  isShared: table.setup.deals === "shared",
  isSlow: table.setup.slow,
  commitments: [],
  dealers: [],
  cut: null,
  cutTaken: false,
  upcard: null,
  history: [],
  held: {},
  undos: table.undos,
  shownDown: null,
});

/**
 * Keep the line so far, unless it only begins one that is kept already.
 * @type {(notes: Notes, undos: number) => void}
 */
export function startNewLine(notes, undos) {
  const { history, held, undone = [] } = notes;
  const isKept = undone.some((line) => `${line.history.slice(0, history.length)}` === `${history}`);
  notes.undone = isKept ? undone : [...undone, { history, held }];
  Object.assign(notes, { history: [], held: {}, undos });
}
