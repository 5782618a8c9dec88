/** Playing a stored game: Python decides, the entry is stored, and only then is it shown. */

import { _ } from "../../../lib/i18n.js";
import { randomHex } from "../../../lib/random.js";
import { withPreset } from "../../../lib/terms.js";
import { ApiError } from "../../../net/api.js";
import { accountId, ownerId } from "../../../net/session.js";
import { hasMoved } from "../../../table/model/history.js";
import { state } from "../../../table/model/state.js";
import { HAS_SITE, note } from "../device.js";
import { isOnlyHere, isOwn } from "../owners.js";
import { addGame, allGames, changeGame, FORMAT, gone, readGame, removeGames } from "../store.js";
import { ask, RELEASE } from "./runtime.js";

/** @import { Entry, Seated, State, Terms } from "../python.js" */
/** @import { Game } from "../store.js" */

const ID_PREFIX = "device-";
// Until then, another tab may still be showing it.
const KEEP_SPARE_SECONDS = 24 * 3600;

const now = () => Date.now() / 1000;

/** @param {string} id */
export const isOnDevice = (id) => id.startsWith(ID_PREFIX);

/** What Python is told of a game. @type {(game: Seated["game"]) => Seated} */
function about({ id, setup, log, advised }) {
  /** @type {Api.Player["kind"]} */
  const kind = accountId() ? "account" : "guest";
  const player = { id: ownerId(), name: _("You"), kind };
  return { game: { id, setup, log, advised }, player };
}

/** @type {(answer: State) => Game["shown"]} */
const shownBy = ({ table, hank_is_next: isHankNext }) => ({
  release: RELEASE,
  table,
  isHankNext,
  hasMoved: hasMoved(table),
});

/** @param {string} id */
export async function ownGame(id) {
  const game = await readGame(id);
  if (!game || !isOwn(game)) throw gone();
  if (game.format === FORMAT) return game;
  throw new ApiError(409, "not-now", _("This game needs a newer version of this page."));
}

/** @param {Terms | null} terms null for the tutorial */
export async function openGame(terms) {
  const seed = randomHex(32);
  const request = terms
    ? { ...terms, rules: withPreset(state.site, terms.rules ?? {}), preset: state.site.rules, seed }
    : { tutorial: /** @type {const} */ (true) };
  const { setup } = await ask("open", request);
  const opened = { id: ID_PREFIX + randomHex(6), setup, log: [], advised: false };
  const shown = shownBy(await ask("show", about(opened)));
  /** @type {Game} */
  const game = {
    ...opened,
    format: FORMAT,
    account: accountId(),
    touchedAt: now(),
    shown,
    ending: null,
  };
  await removeSpare();
  await addGame(game);
  if (HAS_SITE) note({ hasGames: true });
  return game;
}

/** Those that the site has, lessons, and deals that were never played. */
async function removeSpare() {
  const old = (await allGames()).filter(({ touchedAt }) => now() - touchedAt > KEEP_SPARE_SECONDS);
  await removeGames(old.filter((game) => !isOnlyHere(game)));
}

/** The game as this release makes it from its log. @param {string} id */
export const replay = (id) => advance(id, (game) => ask("show", about(game)));

/** @type {(id: string, chosen: { version: number, move: string }) => Promise<Game>} */
export const makeMove = (id, chosen) =>
  advance(id, (game) => ask("move", { ...about(game), ...chosen, now: now() }));

/** Until it is the player's turn. @param {string} id */
export async function letHankPlay(id) {
  /** @param {Game} game */
  const reply = async (game) =>
    game.shown.isHankNext ? ask("reply", { ...about(game), now: now() }) : null;
  while ((await advance(id, reply)).shown.isHankNext);
}

/**
 * If another tab has added to the log meanwhile, this one decides again from there.
 * @type {(id: string, decide: (game: Game) => Promise<State & { entry?: Entry } | null>) => Promise<Game>}
 */
async function advance(id, decide) {
  const game = await ownGame(id);
  const answer = await decide(game);
  if (!answer) return game;
  const [{ entry, ending }, shown] = [answer, shownBy(answer)];
  // A full device must still show the game.
  if (JSON.stringify(shown) === JSON.stringify(game.shown)) return game;
  const made = entry && { log: [...game.log, entry], touchedAt: now(), ending };
  let isOvertaken = false;
  const stored = await changeGame(id, ({ log }) => {
    isOvertaken = log.length !== game.log.length;
    return isOvertaken ? {} : { shown, ...made };
  });
  return isOvertaken ? advance(id, decide) : stored;
}

/**
 * The game is marked as helped before the advice is seen.
 * @type {<T>(id: string, advise: (request: Seated) => Promise<T>) => Promise<T>}
 */
export async function withAdvice(id, advise) {
  const game = await ownGame(id);
  const advice = await advise(about(game));
  if (!game.advised) await changeGame(id, () => ({ advised: true }));
  return advice;
}
