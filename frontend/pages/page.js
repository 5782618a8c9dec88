/** What the pages filled from the API share: rendering, the title, errors, empty states and downloads. */

import { followPlayer } from "../feed/store.js";
import { addHooks } from "../lib/hooks.js";
import { accountAddress, button, element, html, primaryLink } from "../lib/html.js";
import { _ } from "../lib/i18n.js";
import { render } from "../lib/render.js";
import { ApiError, download, post, whyRefused } from "../net/api.js";
import { openSession, wasSignedOut } from "../net/session.js";
import { takeUpSettings } from "../net/settings.js";
import { removeSessionNotice, setPageTitle } from "./frame.page.js";
import { notice } from "./notice.js";
import features from "../features/*/page-hooks.js";

export { notice };

addHooks(features);

const content = element("#content");
const heading = element("h1");
const loading = content.querySelector(".loading");

/** @param {unknown} template */
export function show(template) {
  loading?.remove();
  render(template, content);
}

/**
 * @param {string} title
 * @param {{ announce?: boolean, isName?: boolean }} [options] announce: move the focus to it, for
 *   screen readers; isName: the browser must not translate it
 */
export function setTitle(title, { announce = false, isName = false } = {}) {
  heading.translate = !isName;
  heading.textContent = title;
  setPageTitle(title);
  if (!announce) return;
  heading.tabIndex = -1;
  heading.focus();
}

/** @typedef {{ [code in ApiError["code"]]?: (refusal: ApiError) => unknown }} Refusals what to show for each */

/** Fill the page for the first time. @type {typeof fillPage} */
export function openPage(fill, refusals) {
  // The Back button may restore a page from before a game or a sign-out.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  return fillPage(fill, refusals);
}

/** Fill the page, or say why it can't be filled. @type {(fill: () => Promise<void>, refusals?: Refusals) => Promise<void>} */
export async function fillPage(fill, refusals = {}) {
  try {
    await fill();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    show((refusals[error.code] ?? failureNotice)(error));
  }
}

/** @param {ApiError} error */
function failureNotice({ status, code, message }) {
  if (status === 401) return signInNotice(_("Please sign in"), message);
  if (code === "damaged") return notice(_("Damaged data"), message);
  const again = button(_("Try again"), () => location.reload(), { kind: "primary" });
  return notice(_("This page didn’t load"), message, again);
}

/** @type {(title: string, text: string, next?: string) => unknown} next: where signing in leads */
export const signInNotice = (title, text, next) =>
  notice(title, text, primaryLink(accountAddress("sign-in", next), _("Sign in")));

/** Make the visitor a guest. @param {string} [name] */
export async function becomeGuest(name) {
  const { player } = await openSession(() => post("/guests", { name }));
  takeUpSettings({ player, settings: null });
  removeSessionNotice();
  followPlayer(player);
  return player;
}

/**
 * For a page that needs a player: a visitor becomes a guest. False if that can't be done here, and
 * the page then says what to do.
 * @param {Api.Site} site
 */
export async function requirePlayer(site) {
  if (site.player) return true;
  if (!site.members_only && !wasSignedOut()) return Boolean(await becomeGuest());
  const text = site.members_only
    ? _("This site is for members. Sign in or give your entry code at the table, then come back.")
    : _("Sign in or carry on as a guest at the table, then come back.");
  show(notice(_("Start at the table"), text, primaryLink("/", _("Go to the table"))));
  return false;
}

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
  problem.textContent = await whyRefused(download(click));
}
