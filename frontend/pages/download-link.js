/** A link to a file from the API, which says why if the file is refused. */

import { html } from "../vendor/lit-html.js";
import { errorText } from "../net/api.js";
import { download } from "../net/download.js";

export const ALL_RECORDS = { href: "/api/me/records", name: "gin-games.zip" };

/** Where the reason goes: one in the same `<section>` as the link. */
export const downloadProblem = html`<p class="problem download-problem" role="alert"></p>`;

/** @type {(label: string, file: { href: string, name: string }, className?: string) => unknown} */
export const downloadLink = (label, { href, name }, className = "") =>
  html`<a class=${className} href=${href} download=${name} @click=${save}>${label}</a>`;

/** @param {MouseEvent & { currentTarget: HTMLElement }} click */
async function save(click) {
  const section = /** @type {HTMLElement} */ (click.currentTarget.closest("section"));
  const problem = /** @type {HTMLElement} */ (section.querySelector(".download-problem"));
  problem.textContent = "";
  problem.textContent = await download(click).then(() => "", errorText);
}
