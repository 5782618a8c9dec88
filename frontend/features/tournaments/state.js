/** What a tournament's page knows, and how it is kept up to date. */

import { _ } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { get, post, whyRefused } from "../../net/api.js";

const POLL_MS = 2000;

export const tournamentId = location.pathname.split("/")[2];

/**
 * @typedef {object} State
 * @property {Api.Site} site
 * @property {Api.Tournament} tournament
 * @property {Api.GameInPlay[]} games
 * @property {number} gamesReadAt by `performance.now()`
 * @property {Api.Link | null} link the invitation, until the start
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
  if (state.tournament.status === "open")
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

/** Guests may share a name, so any but the first is numbered. @param {Api.Tournament} tournament */
const distinctNames = ({ standings }) =>
  new Map(
    standings.map(({ player, name_number: number }) => {
      const name = isolate(player.name);
      // Translators: the second of two players who have the same name is "Ann (2)".
      return [player.id, number ? _("{name} ({number})", { name, number }) : name];
    }),
  );

/**
 * Rejects if it is refused.
 * @param {"join" | "withdraw" | "start" | "hold" | "resume" | "remove" | "results" | "cancel"} action
 * @param {object} [body]
 */
export async function act(action, body) {
  receive(await post(`/events/${tournamentId}/${action}`, body));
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

/** Whether every game of the round is over, and only the organiser's hold keeps the next back. */
export const isHeldUp = () =>
  state.tournament.held && !isOver() && latestRound().every(({ outcome }) => outcome);

/** In a round robin, the games and the byes against a player with no place. */
export const hasUncountedGames = () =>
  state.tournament.format === "round-robin" &&
  state.tournament.standings.some(({ place }) => !place);
