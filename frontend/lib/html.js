/** lit-html's templates, and the markup that many pages share: links, buttons, lists and tables. */

import { html, nothing } from "../vendor/lit-html.js";
import { firstAnswer } from "./hooks.js";
import { _ } from "./i18n.js";
import { needsGuestMark } from "./names.js";

export { html, nothing };

/** @typedef {string | false | undefined} Address none, for a page that this site doesn't have */

/** @type {(href: Address, label: unknown, className?: string) => unknown} */
export const link = (href, label, className) =>
  href ? html`<a class=${className ?? nothing} href=${href}>${label}</a>` : nothing;

/** For what is most likely to be done next. @type {(href: Address, label: unknown) => unknown} */
export const primaryLink = (href, label) => link(href, label, "button primary");

/** For a `<link>` in a text given to `markup`. @param {Address} href */
export const linkTo = (href) => (/** @type {unknown} */ text) => (href ? link(href, text) : text);

/** A line may break after any hyphen, which would cut an option such as --host. @param {string} text */
export const withWholeFlags = (text) =>
  text
    .split(/(--[^\s.,;:)]+)/)
    .map((part, index) => (index % 2 ? html`<span class="flag">${part}</span>` : part));

/** @param {"sign-in" | "sign-up"} mode @param {string} next where it leads back to */
export const accountAddress = (mode, next = location.pathname) =>
  firstAnswer("accountAddress", mode, next);

/**
 * @param {unknown} label
 * @param {(() => unknown) | undefined} press
 * @param {{ kind?: string, spoken?: string, key?: string, disabled?: boolean }} [options] kind: more
 *   classes; spoken: a fuller name, for screen readers; disabled: it looks so, but keeps the focus
 */
export const button = (label, press, { kind, spoken, key, disabled } = {}) =>
  html`<button
    type="button"
    class="button ${kind}"
    data-key=${key ?? nothing}
    aria-label=${spoken ?? nothing}
    aria-disabled=${disabled ?? nothing}
    @click=${press}
  >
    ${label}
  </button>`;

/** Each value with its text. @type {<T>(options: [T, string][], chosen: T) => unknown} */
export const selectOptions = (options, chosen) =>
  options.map(
    ([value, text]) =>
      html`<option value=${String(value)} .selected=${value === chosen}>${text}</option>`,
  );

/** @param {unknown} item */
const listItem = (item) => html`<li>${item}</li>`;

/** @type {(items: unknown[], className?: string) => unknown} */
export const list = (items, className) =>
  html`<ul class=${className ?? nothing}>
    ${items.map(listItem)}
  </ul>`;

/** @type {(items: unknown[], className: string) => unknown} */
export const orderedList = (items, className) =>
  html`<ol class=${className}>
    ${items.map(listItem)}
  </ol>`;

/** @param {unknown[]} pair */
const definition = ([term, value]) =>
  html`<div>
    <dt>${term}</dt>
    <dd>${value}</dd>
  </div>`;

/** Each term with its value. @type {(pairs: unknown[][], className?: string) => unknown} */
export const definitions = (pairs, className) =>
  html`<dl class=${className ?? nothing}>${pairs.map(definition)}</dl>`;

/** @type {(heading: unknown, cells: unknown[]) => unknown} */
export const tableRow = (heading, cells) =>
  html`<tr>
    <th scope="row">${heading}</th>
    ${cells.map((cell) => html`<td>${cell}</td>`)}
  </tr>`;

/** @type {(className: string, parts: { headings?: unknown, rows: unknown, totals?: unknown }) => unknown} */
// prettier-ignore
export const dataTable = (className, { headings, rows, totals }) =>
  html`<table class=${className}>
    ${headings ? html`<thead><tr>${headings}</tr></thead>` : nothing}
    <tbody>${rows}</tbody>
    ${totals ? html`<tfoot>${totals}</tfoot>` : nothing}
  </table>`;

/** A panel of paper, on a page away from the table. @type {(title: unknown, content: unknown, className?: string) => unknown} */
export const sheet = (title, content, className) =>
  html`<section class="paper sheet ${className}">
    <h2>${title}</h2>
    ${content}
  </section>`;

/** A panel that is one line until it is opened. @type {(title: unknown, content: unknown, isOpen?: boolean) => unknown} */
export const foldedSheet = (title, content, isOpen = false) =>
  html`<details class="paper sheet" ?open=${isOpen}>
    <summary>${title}</summary>
    ${content}
  </details>`;

/** One that is sure to be in the page. @param {string} selector */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {string} selector */
export const elements = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]);

/** Copies the link in a field, and says how it went. @param {string} selector */
export async function copyFrom(selector) {
  const field = /** @type {HTMLInputElement} */ (element(selector));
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

/** So that neither a guest nor a bot can pass for a person's account. @type {(name: string, kind: string | null) => string} */
export const kindName = (name, kind) =>
  needsGuestMark(name, kind) ? _("guest") : kind === "bot" ? _("bot") : "";

/** @type {(name: string, kind: string | null) => unknown} */
export const kindLabel = (name, kind) =>
  kindName(name, kind) && html` <small class="kind-label">${kindName(name, kind)}</small>`;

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
  const added = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
  document.head.append(added);
  return new Promise((resolve) => (added.onload = added.onerror = resolve));
}
