/** Asking the engine: on the site, or on this device once the site has failed to answer. */

import { firstAnswer, isInstalled } from "../../../lib/hooks.js";
import { _ } from "../../../lib/i18n.js";
import { ApiError, post } from "../../../net/api.js";
import { SITE } from "./state.js";

/** @typedef {{ tally: Api.Pad, showdown: Api.Result }} Answers */

// With a weak signal, the site may never answer.
const SITE_PATIENCE_MS = 4000;

let prefersDevice = SITE.isCopy;

/** Whether the engine said no, rather than nothing. @param {unknown} error */
export const isRefusal = (error) => error instanceof ApiError && error.status === 422;

/** Undefined if it takes longer. @type {<T>(ms: number, answer: Promise<T>) => Promise<T | undefined>} */
export const within = (ms, answer) =>
  Promise.race([answer, new Promise((resolve) => setTimeout(resolve, ms))]);

/** @type {<N extends keyof Answers>(name: N, body: object) => Promise<Answers[N]>} */
export async function ask(name, body) {
  const first = (prefersDevice || !SITE.hasSite) && askDevice(name, body);
  if (first) return first;
  const fromSite = post(/** @type {"/tally"} */ (`/${name}`), body);
  try {
    return (await within(SITE_PATIENCE_MS, fromSite)) ?? askDevice(name, body) ?? (await fromSite);
  } catch (error) {
    if (!(error instanceof ApiError) || isRefusal(error)) throw error;
    return askDevice(name, body) ?? Promise.reject(explained(error));
  }
}

/** @type {(name: keyof Answers, body: object) => Promise<any> | undefined} */
function askDevice(name, body) {
  const answer = firstAnswer("askDevice", name, body);
  prefersDevice = Boolean(answer);
  return answer?.catch((error) => {
    if (isRefusal(error)) throw error;
    console.warn(error);
    prefersDevice = false;
    throw new ApiError(0, "no-answer", _("The scoring couldn’t run on this device."));
  });
}

/** @param {ApiError} error */
function explained({ status, code, message, isTransient }) {
  if (status === 401) {
    message = _(
      "This site is for members. Sign in or give your entry code at the table, then come back.",
    );
  } else if (isTransient && isInstalled("offline")) {
    message = _(
      "The site isn’t answering. Once it does, “Keep on this device”, in the game’s Settings, lets the pad work with no signal.",
    );
  }
  return new ApiError(status, code, message);
}
