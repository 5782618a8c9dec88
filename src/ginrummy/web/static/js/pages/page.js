/** What the pages filled from the API share: their place in the frame, and their empty states. */

import { html, nothing, render } from "../../vendor/lit-html.js";
import { ApiError } from "../net/api.js";
import { cardBack } from "../lib/cards.js";

/** @import { TemplateResult } from "../../vendor/lit-html.js" */

const content = /** @type {HTMLElement} */ (document.getElementById("content"));
const heading = /** @type {HTMLElement} */ (document.querySelector("h1"));
const loading = content.querySelector(".loading");

/** @param {unknown} template */
export function show(template) {
  loading?.remove();
  render(template, content);
}

/**
 * @param {string} title
 * @param {{ announce?: boolean }} [options] announce: the page has changed under the reader
 */
export function retitle(title, { announce = false } = {}) {
  heading.textContent = title;
  document.title = `${title} · Gin Rummy`;
  if (!announce) return;
  heading.tabIndex = -1;
  heading.focus();
}

/**
 * Fill the page, or say why it can't be filled.
 * @param {() => Promise<void>} fill
 */
export async function openPage(fill) {
  // The Back button may restore a page from before a game or a sign-out.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  try {
    await fill();
  } catch (error) {
    const reason = reasonOf(error);
    if (error instanceof ApiError && error.status === 401) {
      const signIn = html`<a class="button primary" href=${accountLink("sign-in")}>Sign in</a>`;
      return show(notice("Please sign in", reason, signIn));
    }
    const again = html`<button class="button primary" @click=${() => location.reload()}>
      Try again
    </button>`;
    show(notice("This page didn’t load", reason, again));
  }
}

/** A refusal's words. Anything else is a bug, and is thrown on. @param {unknown} error */
export function reasonOf(error) {
  if (error instanceof ApiError) return error.message;
  throw error;
}

/**
 * A sheet that stands in for what isn't there.
 * @param {string} title
 * @param {string} text
 * @param {TemplateResult} [actions]
 */
export const notice = (title, text, actions) =>
  html`<section class="paper sheet notice">
    <span class="spread">${cardBack()}${cardBack()}${cardBack()}</span>
    <h2>${title}</h2>
    <p>${text}</p>
    ${actions ? html`<p class="actions">${actions}</p>` : nothing}
  </section>`;

/** The way to /account and back again. @param {"new" | "sign-in"} mode */
export const accountLink = (mode, next = location.pathname) =>
  `/account?${mode === "new" ? "new&" : ""}next=${encodeURIComponent(next)}`;
