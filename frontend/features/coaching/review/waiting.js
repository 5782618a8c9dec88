/** What shows while a review is being made. A new install's first one waits for Hank to be compiled. */

import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../../lib/i18n.js";
import { get } from "../../../net/api.js";
import { formatPercent } from "../../../pages/format.js";
import { show } from "../../../pages/page.js";

const POLL_MS = 1000;

/** @type {<T>(review: Promise<T>) => Promise<T>} */
export async function showingProgress(review) {
  let isWaiting = true;
  let timer = 0;
  async function poll() {
    // If this fails, the review's own request will say why.
    const { ready } = await get("/reviewer").catch(() => ({ ready: 1 }));
    if (!isWaiting) return;
    show(ready < 1 ? gettingReady(ready) : goingOver);
    if (ready < 1) timer = setTimeout(poll, POLL_MS);
  }
  timer = setTimeout(poll, POLL_MS);
  return review.finally(() => {
    isWaiting = false;
    clearTimeout(timer);
  });
}

const goingOver = html`<p class="waiting" role="status">${_("Hank is going over the game…")}</p>`;

/** @param {number} ready */
const gettingReady = (ready) =>
  html`<div class="waiting">
    <p role="status">${_("Hank is getting ready to review games. That happens only once.")}</p>
    <progress value=${ready} aria-label=${_("Getting ready")}></progress>
    <p aria-hidden="true">${formatPercent(ready)}</p>
  </div>`;
