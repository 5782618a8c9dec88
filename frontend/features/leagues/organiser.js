/** Saying that two names are one person, undoing that, and renaming the league. */

import { button, element, html, list, nothing } from "../../lib/html.js";
import { _, LOCALE } from "../../lib/i18n.js";
import { isolate } from "../../lib/names.js";
import { patch, post, whyRefused } from "../../net/api.js";
import { form } from "../../pages/form.js";
import { nameOf, withKind } from "./names.js";

/** @typedef {(changed: Api.League) => void} Redraw */

/** @type {(name: string, label: string, league: Api.League) => unknown} */
function nameField(name, label, { standings }) {
  const options = standings
    .map((each) => [each.player.id, withKind(nameOf(each), each.player.kind)])
    .sort(([, first], [, second]) => first.localeCompare(second, LOCALE));
  return html`<div class="field">
    <label for="merge-${name}">${label}</label>
    <select id="merge-${name}" name=${name} required autocomplete="off">
      <option value="">${_("Choose a name")}</option>
      ${options.map(([id, text]) => html`<option value=${id} translate="no">${text}</option>`)}
    </select>
  </div>`;
}

/** @type {(league: Api.League, redraw: Redraw) => unknown} */
function merged({ id, merges, standings }, redraw) {
  const everyone = standings.flatMap(({ player, also }) => [player, ...also]);
  const names = new Map(everyone.map((each) => [each.id, withKind(isolate(each.name), each.kind)]));

  /** @param {string[]} players */
  function row(players) {
    const [first, second] = players.map((each) => names.get(each) ?? "");
    async function undo() {
      const undoing = post(`/leagues/${id}/merges/undo`, { players }).then(redraw);
      element("#merge .problem").textContent = await whyRefused(undoing);
      element("#merging").focus();
    }
    const spoken = _("Undo: {first} = {second}", { first, second });
    return html`<span>${first} = ${second}</span> ${button(_("Undo"), undo, { spoken })}`;
  }
  return merges.length ? list(merges.map(row), "merges plain-list ruled") : nothing;
}

/** @type {(league: Api.League, redraw: Redraw) => unknown} */
const merging = (league, redraw) =>
  html`<details>
    <summary id="merging">${_("Two names for one person")}</summary>
    <p class="small">
      ${_("For a name that was spelt in two ways, or someone who was typed in on one night and joined by phone on another. You can undo it.")}
    </p>
    ${form({
      name: "merge",
      more: [
        nameField("one", _("This name"), league),
        nameField("other", _("is the same person as"), league),
      ],
      button: _("Count them as one"),
      buttonClass: "",
      send: ({ one, other }) =>
        post(`/leagues/${league.id}/merges`, { players: [one, other] }).then(redraw),
    })}
    ${merged(league, redraw)}
  </details>`;

/** @type {(league: Api.League, redraw: Redraw) => unknown} */
export const organiserControls = (league, redraw) =>
  html`<section class="paper sheet league-controls">
    ${league.standings.length > 1 || league.merges.length ? merging(league, redraw) : nothing}
    <details>
      <summary>${_("Rename the league")}</summary>
      ${form({
        name: "rename",
        fields: [
          { name: "name", label: _("The league’s name"), autocomplete: "off", value: league.name },
        ],
        button: _("Save the name"),
        buttonClass: "",
        send: ({ name }) => patch(`/leagues/${league.id}`, { name }).then(redraw),
      })}
    </details>
  </section>`;
