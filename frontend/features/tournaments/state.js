/** What a tournament's page knows, and how it is kept up to date. */

import { _ } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { errorText, get, post } from "../../net/api.js";

const POLL_MS = 2000;

export const eventId = location.pathname.split("/")[2];

/**
 * @typedef {object} State
 * @property {Api.Site} site
 * @property {Api.Event} event
 * @property {Api.GameInPlay[]} games
 * @property {number} gamesReadAt by `performance.now()`
 * @property {Api.Link | null} link the invitation, until the start
 * @property {number | null} viewedRound null to follow the latest
 * @property {string} problem why the last poll failed
 */

/** `openEvent` fills in the rest before anything is drawn. */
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
export async function openEvent(site, drawPage) {
  state.site = site;
  await readNews();
  draw = drawPage;
  draw();
  setTimeout(keepPolling, POLL_MS);
  document.addEventListener("visibilitychange", poll);
}

async function readNews() {
  const before = state.event?.version;
  const known = state.event ? `version=${before}` : "";
  const { event, games } = await get(`/events/${eventId}/news?${known}`);
  // One that is older than what was known before asking is from a site that has been restored.
  if (event && event.version < before) show(event);
  else if (event) receive(event);
  Object.assign(state, { games, gamesReadAt: performance.now() });
  if (state.event.status === "open") state.link ??= await get(`/events/${eventId}/invitation`);
}

async function poll() {
  if (!document.hidden) update({ problem: await readNews().then(() => "", errorText) });
}

async function keepPolling() {
  await poll();
  if (state.event.status !== "cancelled") setTimeout(keepPolling, POLL_MS);
}

/** @param {Api.Event} event */
function receive(event) {
  if (event.version < state.event?.version) return; // a poll that an action has overtaken
  show(event);
}

/** @param {Api.Event} event */
function show(event) {
  if (event.rounds.length !== state.event?.rounds.length) state.viewedRound = null;
  state.event = event;
  names = distinctNames(event);
}

/** Guests may share a name, so any but the first is numbered. @param {Api.Event} event */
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
  receive(await post(`/events/${eventId}/${action}`, body));
  draw();
  poll();
}

/** Fit to go in a sentence. @param {string} id an entrant's */
export const nameOf = (id) => names.get(id) ?? "";

/** @param {string | null} id */
export const isOwn = (id) => id !== null && id === state.site.player?.id;

export const isOrganiser = () => isOwn(state.event.organiser.id);

export const isOver = () => ["finished", "cancelled"].includes(state.event.status);

export const latestRound = () => state.event.rounds.at(-1) ?? [];

/** Whether every game of the round is over, and only the organiser's hold keeps the next back. */
export const isHeldUp = () =>
  state.event.held && !isOver() && latestRound().every(({ outcome }) => outcome);

/** In a round robin, the games and the byes against a player with no place. */
export const hasUncountedGames = () =>
  state.event.format === "round-robin" && state.event.standings.some(({ place }) => !place);
