/** The engine's tally of the game on the pad. The last one is stored, to show while another waits. */

import { onStoredElsewhere, readStored, writeStored } from "../../../lib/storage.js";
import { errorText } from "../../../net/api.js";
import { ask, isRefusal } from "./engine.js";
import { isSame } from "./format.js";
import { update } from "./state.js";
import { pad } from "./store.js";

/** @import { Game } from "./format.js" */

/**
 * @typedef {object} Scored
 * @property {Api.Pad | null} tally the last of this game, which may be from before a change
 * @property {boolean} isCurrent
 * @property {boolean} isTrueSoFar at most, hands have been added since
 */

// Apart from the pad, so that a late answer can't overwrite what another tab has written.
const NAME = "device.pad-tally";
const RETRY_MS = 5000;

/** @type {{ question: object, answer: Promise<Api.Pad> } | undefined} */
let latest;
/** @type {Game | null} */
let followed = null;
let retryTimer = 0;

/** @param {Game} game */
const questionOf = ({ rules, dealer, hands }) => ({ rules, dealer, hands, partial: true });

/** A hand is tried before it is written down, and that answer serves again. @param {Game} game */
export function tallyFor(game) {
  const question = questionOf(game);
  if (!latest || !isSame(latest.question, question)) {
    latest = { question, answer: ask("tally", question) };
    latest.answer.catch(() => (latest = undefined));
  }
  return latest.answer;
}

/** @type {(game: Game) => Scored} */
export function scored(game) {
  const last = readStored(NAME);
  if (last?.id !== game.id) return { tally: null, isCurrent: false, isTrueSoFar: false };
  const hands = game.hands.slice(0, last.question.hands.length);
  const isTrueSoFar = isSame(last.question, questionOf({ ...game, hands }));
  const isCurrent = isTrueSoFar && hands.length === game.hands.length;
  return { tally: last.tally, isCurrent, isTrueSoFar };
}

/** How the game ended, if the engine has said so of the pad as it is. @param {Game} game */
export function finalOf(game) {
  const { tally, isTrueSoFar } = scored(game);
  return (isTrueSoFar && tally?.final) || null;
}

/** Has the game scored, if it has changed since the last call. */
export function followGame() {
  if (followed === pad.game) return;
  followed = pad.game;
  score();
}

async function score() {
  clearTimeout(retryTimer);
  const { game } = pad;
  if (!game) return;
  try {
    const tally = await tallyFor(game);
    if (game !== pad.game) return;
    writeStored(NAME, { id: game.id, question: questionOf(game), tally });
    update({ whyWaiting: "" });
  } catch (error) {
    if (game !== pad.game) return;
    update({ whyWaiting: errorText(error) });
    clearTimeout(retryTimer);
    if (!isRefusal(error)) retryTimer = setTimeout(score, RETRY_MS);
  }
}

onStoredElsewhere(NAME, () => update());
addEventListener("online", score);
