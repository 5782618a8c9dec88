/** Handing finished games to the site. It takes each only once, so one is sent until it answers. */

import { ApiError, post } from "../../net/api.js";
import { ownerId } from "../../net/session.js";
import { oneAtATime } from "./one-at-a-time.js";
import { ownGames } from "./owners.js";
import { changeGame, wasHelped } from "./store.js";

/** @import { Game } from "./store.js" */

// The site plays Hank's moves again before it answers, and does so after its other work.
const ANSWER_WITHIN_MS = 120_000;
const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 300_000;

let failures = 0;
let retryTimer = 0;

/** @param {Game} game */
export const isWaiting = ({ ending, sentAs, refusal }) => Boolean(ending && !sentAs && !refusal);

export const sendFinished = oneAtATime(async () => {
  clearTimeout(retryTimer);
  try {
    await sendAll();
    failures = 0;
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const pause = Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS);
    retryTimer = setTimeout(sendFinished, pause);
  }
});

/** A game that the site fails on holds up no other. */
async function sendAll() {
  const [player, waiting] = [ownerId(), (await ownGames()).filter(isWaiting)];
  let failure;
  for (const game of player ? waiting : []) {
    await send(game, player).catch((error) => {
      if (error.isTransient) throw error;
      failure = error;
    });
  }
  if (failure) throw failure;
}

/**
 * @param {Game} game
 * @param {string | null} player named, since another tab may be signing someone else in
 */
async function send(game, player) {
  const body = { record: game.ending?.record, helped: wasHelped(game), at: game.touchedAt, player };
  const outcome = await post("/me/records", body, { timeoutMs: ANSWER_WITHIN_MS }).then(
    ({ id }) => ({ sentAs: id }),
    (error) => (isFinal(error) ? { refusal: error.message } : Promise.reject(error)),
  );
  await changeGame(game.id, () => outcome);
}

/** Only the site's own word on the game is. A proxy's refusal has no code. @param {ApiError} error */
const isFinal = ({ status, code }) => [413, 422].includes(status) && code !== "no-answer";
