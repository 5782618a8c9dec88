/** What a tournament's page knows, and how it is kept up to date. */

import { get, post, whyRefused } from "../../net/api.js";
import { distinctNames } from "./labels.js";

const POLL_MS = 2000;

export const tournamentId = location.pathname.split("/")[2];

/**
 * @typedef {object} State
 * @property {Api.Site} site
 * @property {Api.Tournament} tournament
 * @property {Api.GameInPlay[]} games
 * @property {number} gamesReadAt by `performance.now()`
 * @property {Api.Link | null} link the invitation, once it has been needed
 * @property {number | null} viewedRound null to follow the latest
 * @property {string} problem why the last poll failed
 */

/** `openTournament` fills in the rest before anything is drawn. */
export const state = /** @type {State} */ ({ link: null, viewedRound: null, problem: "" });

/** @type {Map<string, string>} by id */
let names = new Map();
let draw = () => {};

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
  const before = state.tournament?.version;
  const known = state.tournament ? `version=${before}` : "";
  const { event: tournament, games } = await get(`/events/${tournamentId}/news?${known}`);
  // One that is older than what was known before asking is from a site that has been restored.
  if (tournament && tournament.version < before) show(tournament);
  else if (tournament) receive(tournament);
  Object.assign(state, { games, gamesReadAt: performance.now() });
  if (state.tournament.takes_entrants)
    state.link ??= await get(`/events/${tournamentId}/invitation`);
}

async function poll() {
  if (!document.hidden) update({ problem: await whyRefused(readNews()) });
}

async function keepPolling() {
  await poll();
  if (state.tournament.status !== "cancelled") setTimeout(keepPolling, POLL_MS);
}

/** @param {Api.Tournament} tournament */
function receive(tournament) {
  if (tournament.version < state.tournament?.version) return; // a poll that an action has overtaken
  show(tournament);
}

/** @param {Api.Tournament} tournament */
function show(tournament) {
  if (tournament.rounds.length !== state.tournament?.rounds.length) state.viewedRound = null;
  state.tournament = tournament;
  names = distinctNames(tournament);
}

/**
 * Rejects if it is refused.
 * @param {"join" | "withdraw" | "start" | "hold" | "resume" | "remove" | "results" | "entrants" | "cancel"} action
 * @param {object} [body]
 */
export async function act(action, body) {
  showAnswer(await post(`/events/${tournamentId}/${action}`, body));
}

/** @param {Api.Tournament} tournament as a change has left it */
export function showAnswer(tournament) {
  receive(tournament);
  draw();
  poll();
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
