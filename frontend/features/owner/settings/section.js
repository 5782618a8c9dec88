/** The section "Site": a form each for the name and the notice, the entry code, and the rules. */

import { html, nothing, withWholeFlags } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { rulesInBrief, withPreset } from "../../../lib/terms.js";
import { get, patch } from "../../../net/api.js";
import { form } from "../../../pages/form.js";
import { showSiteName } from "../../../pages/frame.page.js";
import { houseRuleFields, lengthField, presetField } from "../../../widgets/rule-fields.js";

/** @typedef {"name" | "notice" | "entry_code"} Text */

/** @type {import("../sections.js").Section} */
export default async function open(redraw) {
  const [site, first] = await Promise.all([get("/site"), get("/owner/site")]);
  let settings = first;
  /** The form that was saved last, unless anything has been changed since. */
  let saved = "";
  /** The rules are chosen from the plain presets. */
  const offered = { ...site, house_rules: {} };
  /** @type {Partial<Api.Rules>} */
  let rules = withPreset(site, {});
  /** The form whose Save is yellow: the last to be changed. */
  let edited = "site-words";

  /** @param {string} name */
  function markSaved(name) {
    saved = name;
    redraw();
  }

  /** @type {(name: string, more: unknown, changes?: () => object) => unknown} */
  function savingForm(name, more, changes) {
    /** @param {Record<string, string>} entered */
    async function send(entered) {
      markSaved("");
      settings = await patch("/owner/site", changes?.() ?? entered);
      showSiteName(settings.name);
      markSaved(name);
    }
    function edit() {
      const isNews = saved || edited !== name;
      edited = name;
      if (isNews) markSaved("");
    }
    const buttonClass = edited === name ? "primary" : "";
    return html`<div @input=${edit} @reset=${keepEntries}>
      ${form({ name, more, button: _("Save"), buttonClass, send })}
      <p class="owner-news" role="status">${saved === name ? _("Saved.") : nothing}</p>
    </div>`;
  }

  /** @type {(name: Text, label: string, hint: string) => unknown} */
  function textField(name, label, hint) {
    const [id, value] = [`site-${name}`, settings[name] ?? ""];
    const input =
      name === "notice"
        ? html`<textarea
            id=${id}
            name=${name}
            rows="4"
            aria-describedby="${id}-hint"
            .value=${value}
          ></textarea>`
        : html`<input
            id=${id}
            name=${name}
            type="text"
            autocomplete="off"
            aria-describedby="${id}-hint"
            .value=${value}
          />`;
    return html`<div class="field">
      <label for=${id}>${label}</label>
      <small id="${id}-hint" class="quiet">${hint}</small>
      <span class="input-row">${input}</span>
    </div>`;
  }

  const nameAndNotice = () =>
    savingForm("site-words", [
      textField(
        "name",
        _("The site’s name"),
        _("Anyone who opens the site sees it. Leave it empty for “Gin Rummy”."),
      ),
      textField(
        "notice",
        _("Notice"),
        _(
          "Members see it until they dismiss it, and again when it changes. With no entry code, so does any visitor.",
        ),
      ),
    ]);

  function entryCode() {
    if (settings.set_by_flag.includes("entry_code")) {
      return setByFlag(_("Entry code"), settings.entry_code, "--entry-code");
    }
    const hint = _(
      "Tell your members this code and the site’s address. Each types it once, unless they come by the link that invites them to a game or a tournament. Those who are in already stay in. Leave it empty to let anyone join.",
    );
    return savingForm("site-entry", textField("entry_code", _("Entry code"), hint));
  }

  function ownRules() {
    if (settings.set_by_flag.includes("rules")) {
      return setByFlag(
        _("The site’s rules"),
        rulesInBrief(settings.rules, site.presets),
        "--rules",
      );
    }
    /** @type {import("../../../widgets/rule-fields.js").Draft} */
    const draft = {
      site: offered,
      chosen: rules,
      change(chosen) {
        rules = chosen;
        markSaved("");
      },
      report(problem) {
        const line = document.querySelector("#site-rules .problem");
        if (line) line.textContent = problem;
      },
    };
    const fields = html`<h2>${_("The site’s rules")}</h2>
      <p class="quiet">
        ${_("Ranked games are played by these, and so is any new game whose players choose no others. The daily deal and games in play keep their own.")}
      </p>
      <div class="site-rules">${presetField(draft)} ${lengthField(draft)}</div>
      <details ?open=${Object.keys(site.house_rules).some((rule) => rule !== "target")}>
        <summary>${_("House rules")}</summary>
        ${houseRuleFields(draft)}
      </details>`;
    return savingForm("site-rules", fields, () => ({ rules }));
  }

  return () =>
    [nameAndNotice(), entryCode(), ownRules()].map(
      (part) => html`<section class="paper sheet site-settings">${part}</section>`,
    );
}

/** A form is emptied once it is sent, but these show what is saved. @param {Event} reset */
const keepEntries = (reset) => reset.preventDefault();

/** @type {(label: string, value: string | null, flag: string) => unknown} */
const setByFlag = (label, value, flag) =>
  html`<h2>${label}</h2>
    <p><b>${value}</b></p>
    <p class="quiet">
      ${withWholeFlags(_("This was set when the site was started ({flag}), so it can’t be changed here.", { flag }))}
    </p>`;
