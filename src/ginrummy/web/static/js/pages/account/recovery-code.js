/** The recovery code, on the one occasion that it is shown. */

import { html } from "../../../vendor/lit-html.js";

/**
 * @param {string} name the account's
 * @param {string} code
 * @param {() => void} goOn
 */
export function recoveryCode(name, code, goOn) {
  const file = `Gin Rummy at ${location.origin}\r\nName: ${name}\r\nRecovery code: ${code}\r\n`;

  /** @param {{ currentTarget: HTMLElement }} event */
  async function copy({ currentTarget: button }) {
    getSelection()?.selectAllChildren(/** @type {Node} */ (document.querySelector("code")));
    // navigator.clipboard is absent on plain HTTP.
    const copied = await navigator.clipboard?.writeText(code).then(
      () => true,
      () => false,
    );
    if (copied || document.execCommand("copy")) button.textContent = "Copied";
  }

  return html`<section class="paper sheet">
    <p>
      If you ever forget your password, this code lets you set a new one. Write it down or save it
      now: <strong>it will not be shown again</strong>.
    </p>
    <p class="recovery-code">
      <code translate="no"
        >${code.match(/[^-]+-?/g)?.map((part) => html`<span>${part}</span>`)}</code
      >
    </p>
    <p class="actions halves">
      <button class="button" aria-live="polite" @click=${copy}>Copy</button>
      <a
        class="button"
        href="data:text/plain;charset=utf-8,${encodeURIComponent(file)}"
        download="gin-rummy-recovery-code.txt"
        >Save as a file</a
      >
    </p>
    <p class="actions halves">
      <button class="button primary" @click=${goOn}>I have kept it safe</button>
    </p>
  </section>`;
}
