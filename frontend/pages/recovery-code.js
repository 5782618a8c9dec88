/** The recovery code, on the one occasion that it is shown. */

import { button, element, html, strong } from "../lib/html.js";
import { _, markup } from "../lib/i18n.js";

/**
 * @param {string} name the account's
 * @param {string} code
 * @param {() => void} proceed
 */
export function recoveryCode(name, code, proceed) {
  const file = [
    _("Gin Rummy at {address}", { address: location.origin }),
    _("Name: {name}", { name }),
    _("Recovery code: {code}", { code }),
    "",
  ].join("\r\n");

  /** @param {{ currentTarget: HTMLElement }} event */
  async function copy({ currentTarget }) {
    getSelection()?.selectAllChildren(element("code"));
    // navigator.clipboard is absent on plain HTTP.
    const copied = await navigator.clipboard?.writeText(code).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) currentTarget.textContent = _("Copied");
  }

  return html`<section class="paper sheet">
    <p>
      ${markup("If you ever forget your password, this code lets you set a new one. Write it down or save it now: <strong>it will not be shown again</strong>.", { strong })}
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${code.match(/[^-]+-?/g)?.map((part) => html`<span>${part}</span>`)}</code
      >
    </p>
    <p class="actions halves">
      <button class="button" aria-live="polite" .textContent=${_("Copy")} @click=${copy}></button>
      <a
        class="button"
        href="data:text/plain;charset=utf-8,${encodeURIComponent(file)}"
        download="gin-rummy-recovery-code.txt"
        >${_("Save as a file")}</a
      >
    </p>
    <p class="actions halves">${button(_("I have kept it safe"), proceed, { kind: "primary" })}</p>
  </section>`;
}
