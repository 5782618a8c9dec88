/** What a tournament's page knows, and how it is kept up to date. */

import { get, post, whyRefused } from "../../net/api.js";
import { merged, tournamentOf } from "./changes.js";
import { distinctNames } from "./labels.js";

/** @import { Page, Tournament } from "./changes.js" */

const POLL_MS = 2000;

export const tournamentId = location.pathname.split("/")[2];

/**
 * @typedef {object} State
 * @property {Api.Site} site
 * @property {Tournament} tournament
 * @property {Api.GameInPlay[]} games
 * @property {number} gamesReadAt by `performance.now()`
 * @property {Api.Link | null} link the invitation, once it has been needed
 * @property {number | null} viewedRound null to follow the latest
 * @property {number | null} editedRound the one whose results the organiser is entering
 * @property {string} problem why the last poll failed
 */

/** `openTournament` fills in the rest before anything is drawn. */
export const state = /** @type {State} */ ({
  link: null,
  viewedRound: null,
  editedRound: null,
  problem: "",
});

/** @type {Map<string, string>} by id */
let names = new Map();
let draw = () => {};
/** @type {Page | null} */
let page = null;
/** A round that the page itself leaves out. @type {{ number: number, tag: string, pairings: Api.PagePairing[] } | null} */
let earlier = null;
// Readings are numbered, so that a slow one can't undo a later one.
let [lastBegun, lastShown] = [0, 0];

/** @param {Partial<State>} [changes] */
export function update(changes) {
  Object.assign(state, changes);
  draw();
}

/** @type {(site: Api.Site, drawPage: () => void) => Promise<void>} */
export async function openTournament(site, drawPage) {
  state.site = site;
  await readNews();
  draw = drawPage;
  draw();
  setTimeout(keepPolling, POLL_MS);
  document.addEventListener("visibilitychange", poll);
}

async function readNews() {
  const [reading, asked] = [++lastBegun, page];
  const news = await get(`/events/${tournamentId}/page?${asked ? `since=${asked.tag}` : ""}`);
  const gamesReadAt = performance.now();
  const latest = merged(asked, news);
  const round = await earlierRound(latest);
  if (reading < lastShown) return;
  [lastShown, page, earlier] = [reading, latest, round];
  const tournament = tournamentOf(latest);
  if (round) tournament.rounds[round.number - 1] = round.pairings;
  if (tournament.rounds.length !== state.tournament?.rounds.length) state.viewedRound = null;
  Object.assign(state, { tournament, games: news.games, gamesReadAt });
  names = distinctNames(tournament);
  if (tournament.takes_entrants) state.link ??= await get(`/events/${tournamentId}/invitation`);
}

/** @param {Page} latest */
async function earlierRound({ tag, head }) {
  const number = state.editedRound ?? state.viewedRound;
  if (number === null || number >= head.first_whole_round) return null;
  if (earlier?.number === number && earlier.tag === tag) return earlier;
  return { number, tag, ...(await get(`/events/${tournamentId}/rounds/${String(number)}`)) };
}

/** Whether the page has all of its pairings. @param {number} number */
export const hasRound = (number) =>
  number >= state.tournament.first_whole_round || number === earlier?.number;

/** @param {number} number */
export function viewRound(number) {
  update({ viewedRound: number });
  if (!hasRound(number)) refresh();
}

export const refresh = async () => update({ problem: await whyRefused(readNews()) });

async function poll() {
  if (!document.hidden) await refresh();
}

async function keepPolling() {
  await poll();
  if (state.tournament.status !== "cancelled") setTimeout(keepPolling, POLL_MS);
}

/**
 * Rejects if it is refused.
 * @param {"join" | "withdraw" | "start" | "hold" | "resume" | "remove" | "results" | "entrants" | "cancel" | `rounds/${string}/${"results" | "redraw"}`} action
 * @param {object} [body]
 */
export async function act(action, body) {
  await post(`/events/${tournamentId}/${action}?brief=true`, body);
  await refresh();
}

/** Fit to go in a sentence. @param {string} id an entrant's */
export const nameOf = (id) => names.get(id) ?? "";

/** @param {string | null} id */
export const isOwn = (id) => id !== null && id === state.site.player?.id;

export const isOrganiser = () => isOwn(state.tournament.organiser.id);

export const isOver = () => ["finished", "cancelled"].includes(state.tournament.status);

export const latestRound = () => state.tournament.rounds.at(-1) ?? [];

/** Whether every game of the round is over, and what comes next waits only for the organiser. */
export const isHeldUp = () =>
  state.tournament.held && !isOver() && latestRound().every(({ outcome }) => outcome);

export const isLastRound = () => state.tournament.rounds.length === state.tournament.planned_rounds;

export const takesLateArrivals = () =>
  state.tournament.status === "playing" && state.tournament.takes_entrants;

export const withRealCards = () => state.tournament.cards === "real";

/** In a round robin, the games and the byes against a player with no place. */
export const hasUncountedGames = () =>
  state.tournament.format === "round-robin" &&
  state.tournament.standings.some(({ place }) => !place);
