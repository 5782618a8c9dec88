/** Links to pages that this site may not have. Without an address, there is no link. */

import { html, nothing } from "../vendor/lit-html.js";
import { firstAnswer } from "./hooks.js";

/** @typedef {string | false | undefined} Address */

/** @type {(href: Address, label: unknown, className?: string) => unknown} */
export const link = (href, label, className) =>
  href ? html`<a class=${className ?? nothing} href=${href}>${label}</a>` : nothing;

/** For a `<link>` in a text given to `markup`. @param {Address} href */
export const linkTo = (href) => (/** @type {unknown} */ text) => (href ? link(href, text) : text);

/** @param {"sign-in" | "sign-up"} mode @param {string} next where it leads back to */
export const accountAddress = (mode, next = location.pathname) =>
  firstAnswer("accountAddress", mode, next);
