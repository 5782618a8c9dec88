/** What the organiser has typed and not yet saved. It outlasts a live update, and a reload. */

import { readStored, writeStored } from "../../../lib/storage.js";
import { tournamentId } from "../state.js";
import { hasPoints, leader } from "./results.js";

/**
 * @typedef {object} Draft
 * @property {string[]} scores by seat, as typed
 * @property {string | null} [winner] if it was chosen, and so doesn't go by the scores
 */

const NAME = "round-drafts";

/** @type {Record<string, Draft | undefined>} */
const drafts = readStored(NAME) ?? {};

/** With the players, since a correction can change who meets in a knockout. @type {(round: number, game: Api.Pairing) => string} */
const keyOf = (round, { players }) => [tournamentId, round, ...players].join(" ");

/** None for a game that was left alone. @type {(round: number, game: Api.Pairing) => Draft | undefined} */
export const draftOf = (round, game) => drafts[keyOf(round, game)];

/** @type {(round: number, game: Api.Pairing, draft?: Draft) => void} */
export function setDraft(round, game, draft) {
  drafts[keyOf(round, game)] = draft;
  writeStored(NAME, drafts);
}

/** @type {(result: import("./results.js").Result) => Draft} */
export const asDraft = (result) => ({
  scores: result.points.map((each) => (hasPoints(result) ? String(each) : "")),
  winner: result.winner,
});

/** @param {Draft} draft */
export const isBlank = ({ scores }) => scores.every((score) => !score.trim());

/** Undefined while it isn't clear. @type {(game: Api.Pairing, draft: Draft) => string | null | undefined} */
export function winnerIn({ players }, { scores, winner }) {
  if (winner !== undefined) return winner;
  const hasBoth = scores.every((score) => /^\d+$/.test(score.trim()));
  return (hasBoth && leader(players, scores.map(Number))) || undefined;
}
