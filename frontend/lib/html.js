/** Small helpers for any page's HTML: links, classes and late styles. */

import { html, nothing } from "../vendor/lit-html.js";
import { firstAnswer } from "./hooks.js";
import { _ } from "./i18n.js";

/** @typedef {string | false | undefined} Address none, for a page that this site doesn't have */

/** @type {(href: Address, label: unknown, className?: string) => unknown} */
export const link = (href, label, className) =>
  href ? html`<a class=${className ?? nothing} href=${href}>${label}</a>` : nothing;

/** For a `<link>` in a text given to `markup`. @param {Address} href */
export const linkTo = (href) => (/** @type {unknown} */ text) => (href ? link(href, text) : text);

/** @param {"sign-in" | "sign-up"} mode @param {string} next where it leads back to */
export const accountAddress = (mode, next = location.pathname) =>
  firstAnswer("accountAddress", mode, next);

/** Copies a link, and says how it went. @param {HTMLInputElement} field */
export async function copyFrom(field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  try {
    // On plain HTTP there is no `navigator.clipboard`, but the old command still works.
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(field.value);
    return _("Copied.");
  } catch {
    return _("The link is selected: copy it from there.");
  }
}

/** For a `<strong>` in a text given to `markup`. @param {unknown} text */
export const strong = (text) => html`<strong>${text}</strong>`;

/** The classes that are on. @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/**
 * For styles that a first visit has no use for. It settles once they apply, or have failed to load.
 * @param {string} path in frontend/
 */
export function addStylesheet(path) {
  const first = /** @type {HTMLLinkElement} */ (document.querySelector("[rel=stylesheet]"));
  const href = new URL(`../${path}`, first.href);
  const sheet = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(sheet);
  return new Promise((resolve) => (sheet.onload = sheet.onerror = resolve));
}
