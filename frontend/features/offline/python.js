/** Our own Python, in a Web Worker, in place of the server. solo/device.py gives the answers. */

import { LANGUAGE, LOCALE } from "../../lib/i18n.js";
import { ApiError } from "../../net/api.js";

/** @typedef {[seat: number, move: string, at: number, botVersion: string | null]} Entry */
/** @typedef {{ id: string, setup: string, log: Entry[], advised: boolean }} Game */
/** @typedef {{ id: string | null, name: string, kind: "guest" | "account" }} Player */
/** @typedef {{ record: Api.Record, counts: Record<string, number> }} Ending */
/** @typedef {{ table: Api.Table, hank_is_next: boolean, ending: Ending | null }} State */
/** @typedef {{ game: Game, player: Player }} Seated */
/** @typedef {{ version: number, move: string }} Move */
/** @typedef {{ opponent?: string, rules?: Partial<Api.Rules>, level?: string | null, names?: string[] }} Terms */

/**
 * Each request, and its answer. `now` is in seconds.
 * @typedef {object} Requests
 * @property {[Terms & { preset: string, seed: string } | { tutorial: true }, { setup: string }]} open
 * @property {[Seated, State]} show
 * @property {[Seated & Move & { now: number }, State & { entry: Entry }]} move
 * @property {[Seated & { now: number }, State & { entry: Entry }]} reply one move of Hank's
 * @property {[{ game: Game }, Api.TableHint]} hint
 * @property {[{ game: Game } & Move, Api.Tutor]} tutor
 * @property {[object, Api.Pad]} tally as its route, with every key of the body
 * @property {[object, Api.Result]} showdown likewise
 */

/**
 * A refusal rejects with an ApiError, as the server's does. Requests are answered in order.
 * @typedef {<N extends keyof Requests>(name: N, request: Requests[N][0]) => Promise<Requests[N][1]>} Ask
 */

/** Safari has had the last of these since 16.4, which is also the oldest that Pyodide runs in. */
export const canRunPython = () =>
  ["Worker", "WebAssembly", "DecompressionStream"].every((name) => name in globalThis);

/**
 * It rejects if a file can't be fetched, or Python can't start.
 * @param {{ worker: string, runtime: Record<string, string> }} urls absolute; `runtime` by file name
 * @param {{ preloadsHank?: boolean }} [options] otherwise he and NumPy load only if he is asked
 * @returns {Promise<Ask>}
 */
export async function startPython(urls, { preloadsHank = true } = {}) {
  const worker = new Worker(urls.worker, { type: "module" });
  /** @type {{ resolve: (json: string) => void, reject: (error: Error) => void }[]} */
  const waiting = [];
  /** @type {Error | undefined} */
  let crash;

  worker.addEventListener("message", ({ data }) => {
    if ("failure" in data) waiting.shift()?.reject(new Error(data.failure));
    else waiting.shift()?.resolve(data.json);
  });
  worker.addEventListener("error", (event) => {
    crash = new Error(event.message ?? `${urls.worker} can't be loaded.`);
    worker.terminate();
    for (const { reject } of waiting.splice(0)) reject(crash);
  });

  /** @type {(message: object) => Promise<string>} */
  const send = (message) =>
    new Promise((resolve, reject) => {
      if (crash) throw crash;
      waiting.push({ resolve, reject });
      worker.postMessage(message);
    });

  try {
    await send({
      start: { runtime: urls.runtime, language: LANGUAGE, locale: LOCALE },
      preloadsHank,
    });
  } catch (error) {
    worker.terminate();
    throw error;
  }
  return async (name, request) => {
    const json = await send({ name, request: JSON.stringify(request) });
    const { answer, status, error } = JSON.parse(json);
    if (error) throw new ApiError(status, error.code, error.message);
    return answer;
  };
}
