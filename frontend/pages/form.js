/** Real forms with real fields, so that password managers know what to fill in and to save. */

import { _, ngettext } from "../lib/i18n.js";
import { html, nothing } from "../lib/html.js";
import { errorText } from "../net/api.js";

const SHORTEST_PASSWORD = 8;

/**
 * @typedef {object} Field
 * @property {string} name the key in the API's body
 * @property {string} label
 * @property {string} autocomplete
 * @property {string} [hint]
 * @property {string} [value]
 */

/** @type {(formName: string, field: Field) => unknown} */
function input(formName, { name, label, autocomplete, hint, value }) {
  const id = `${formName}-${name}`;
  const isPassword = autocomplete.endsWith("password");
  const reveal = html`<button
    type="button"
    class="button"
    aria-controls=${id}
    .textContent=${_("Show")}
    @click=${toggle}
  ></button>`;
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${hint ? html`<small id="${id}-hint" class="quiet">${hint}</small>` : nothing}
    <span class="input-row">
      <input
        id=${id}
        name=${name}
        type=${isPassword ? "password" : "text"}
        autocomplete=${autocomplete}
        value=${value ?? nothing}
        minlength=${autocomplete === "new-password" ? SHORTEST_PASSWORD : nothing}
        aria-describedby=${hint ? `${id}-hint` : nothing}
        autocapitalize="none"
        spellcheck="false"
        required
      />
      ${isPassword ? reveal : nothing}
    </span>
  </div>`;
}

/** @param {{ currentTarget: HTMLButtonElement }} event */
function toggle({ currentTarget: button }) {
  const field = /** @type {HTMLInputElement} */ (button.previousElementSibling);
  field.type = field.type === "password" ? "text" : "password";
  button.textContent = field.type === "password" ? _("Show") : _("Hide");
}

/** @type {(name: string, label: string) => Field} */
export const newPassword = (name, label) => ({
  name,
  label,
  autocomplete: "new-password",
  hint: ngettext(
    "At least {count} character. A few words make a good one.",
    "At least {count} characters. A few words make a good one.",
    SHORTEST_PASSWORD,
  ),
});

/** @type {(label: string) => Field} */
export const currentPassword = (label) => ({
  name: "password",
  label,
  autocomplete: "current-password",
});

/**
 * @typedef {object} Form
 * @property {string} name
 * @property {string} [owner] tells a password manager whose password this is
 * @property {Field[]} [fields]
 * @property {unknown} [more] whatever stands between the fields and the button
 * @property {string} button
 * @property {string} [buttonClass]
 * @property {(entered: Record<string, string>) => Promise<void>} send
 */

/** @param {Form} form */
export function form({ name, owner, fields = [], more, button, buttonClass = "primary", send }) {
  /** @param {SubmitEvent & { currentTarget: HTMLFormElement }} event */
  async function submit(event) {
    event.preventDefault();
    const element = event.currentTarget;
    const submitButton = /** @type {HTMLElement} */ (element.querySelector("[type=submit]"));
    const problem = /** @type {HTMLElement} */ (element.querySelector(".problem"));
    if (submitButton.hasAttribute("aria-disabled")) return;
    submitButton.setAttribute("aria-disabled", "true");
    problem.textContent = "";
    try {
      await send(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element))));
      element.reset();
    } catch (error) {
      problem.textContent = errorText(error);
    } finally {
      submitButton.removeAttribute("aria-disabled");
    }
  }

  return html`<form id=${name} method="post" @submit=${submit}>
    ${owner ? html`<input hidden readonly autocomplete="username" value=${owner} />` : nothing}
    ${fields.map((field) => input(name, field))} ${more}
    <p class="problem" role="alert"></p>
    <button type="submit" class="button ${buttonClass}">${button}</button>
  </form>`;
}
