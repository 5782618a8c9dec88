/** The fields that the form for a new tournament shares with the one that changes it. */

import { html, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";

/** @typedef {Pick<Api.Tournament, "starts_at" | "about" | "listed">} Particulars */

/** @type {(name: string, legend: string, options: Record<string, { name: string, summary: string }>, usual: string) => unknown} */
export const oneOf = (name, legend, options, usual) =>
  html`<fieldset>
    <legend>${legend}</legend>
    ${Object.entries(options).map(
      ([value, option]) =>
        html`<label class="choice">
          <input
            type="radio"
            name=${name}
            value=${value}
            autocomplete="off"
            ?checked=${value === usual}
          />
          <span><b>${option.name}</b> <small class="quiet">${option.summary}</small></span>
        </label>`,
    )}
  </fieldset>`;

/** In this device's zone, as a `datetime-local` field has it. @param {number} at */
function localTime(at) {
  const offset = 60 * new Date(1000 * at).getTimezoneOffset();
  return new Date(1000 * (at - offset)).toISOString().slice(0, 16);
}

/** @param {Partial<Particulars>} present */
export const particularFields = ({ starts_at: at, about }) =>
  html`<div class="field">
      <label for="starts-at">${_("Date and time")}</label>
      <input
        id="starts-at"
        name="starts_at"
        type="datetime-local"
        value=${at ? localTime(at) : nothing}
      />
    </div>
    <div class="field">
      <label for="about">${_("Description")}</label>
      <textarea id="about" name="about" rows="2" dir="auto" .defaultValue=${about ?? ""}></textarea>
    </div>`;

const AUDIENCES = {
  link: { name: _("Only those with its link"), summary: _("You pass the link round yourself.") },
  site: { name: _("Everyone on this site"), summary: _("It is shown on the Tournaments page.") },
};

/** @param {boolean} isListed */
export const audienceField = (isListed) =>
  oneOf("audience", _("Who can find it?"), AUDIENCES, isListed ? "site" : "link");

/** @type {(entered: Record<string, string>) => Particulars} */
export const particularsIn = ({ starts_at: time, about, audience }) => ({
  starts_at: time ? Date.parse(time) / 1000 : null,
  about,
  listed: audience === "site",
});
