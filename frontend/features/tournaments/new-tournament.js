/** The form for a new tournament. */

import { _ } from "../../lib/i18n.js";
import { element, html, nothing } from "../../lib/html.js";
import { named } from "../../lib/labels.js";
import { isolate } from "../../lib/names.js";
import { clockOptions, isSlowClock, presetChoice, rulesInBrief } from "../../lib/terms.js";
import { post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { form } from "../../pages/form.js";
import { formatNumber } from "../../pages/format.js";
import { choice } from "../../widgets/fields.js";
import { houseRuleFields, houseRulesIn, inFull, lengthField } from "../../widgets/rule-fields.js";
import { FORMATS, formatWait } from "./labels.js";
import { audienceField, oneOf, particularFields, particularsIn } from "./particulars.js";

/** @import { Chosen, Draft } from "../../widgets/rule-fields.js" */

const OWN_RULES = "own";
const ROUNDS = [2, 3, 4, 5, 6, 7, 8, 9, 10];
const WAITS = [120, 300, 600, 900, 1800];
const CARDS = {
  site: { name: _("The site’s cards"), summary: _("Everyone plays on a phone or a computer.") },
  real: { name: _("Real cards"), summary: _("The site makes the draw and keeps the standings.") },
};
/** `?cards=real` asks for a club night. */
export const isClubNight = new URLSearchParams(location.search).get("cards") === "real";
const USUAL = { format: "round-robin", clock: 60, wait: 300, target: 100 };

/** The rules, and what decides which fields there are. Every change redraws the form. */
const chosen = {
  isReal: isClubNight,
  isSwiss: false,
  isSlow: false,
  isOwn: false,
  rules: /** @type {Chosen} */ ({}),
};

/** @typedef {{ id: string, name: string } | null} League */
/** @typedef {string | number | null} Value */

/** @type {(name: string, label: string, options: [Value, string][], usual: Value) => unknown} */
const select = (name, label, options, usual) =>
  html`<div class="field">
    <label for=${name}>${label}</label>
    <select id=${name} name=${name} autocomplete="off">
      ${options.map(
        ([value, text]) =>
          html`<option value=${value ?? ""} ?selected=${value === usual}>${text}</option>`,
      )}
    </select>
  </div>`;

/** The presets, and the house rules that the player has set at the table, if any. @param {Draft} draft */
function rulesField({ site, chosen: rules, change }) {
  const [options, current] = presetChoice(site, rules.preset);
  const own = settings().rules;
  if (houseRulesIn(site, own).length) options.push([OWN_RULES, _("My house rules")]);
  const now = chosen.isOwn ? OWN_RULES : current;
  return choice(_("Rules"), options, now, (preset) => {
    chosen.isOwn = preset === OWN_RULES;
    change({ ...(chosen.isOwn ? own : preset && { preset }), target: rules.target });
  });
}

/** @param {Api.Site} site */
function terms(site) {
  /** @type {Draft} */
  const draft = {
    site,
    chosen: chosen.rules,
    change: (rules) => (chosen.rules = rules),
    report: (problem) => (element("#new-tournament .problem").textContent = problem ?? ""),
  };
  return html`<div class="terms">
      ${chosen.isSwiss ? select("rounds", _("Rounds"), [[null, _("Enough to find a winner")], ...named(ROUNDS, formatNumber)], null) : nothing}
      ${chosen.isReal ? nothing : select("clock", _("Clock"), clockOptions(), USUAL.clock)}
      ${chosen.isReal || chosen.isSlow ? nothing : select("wait", _("Wait for a late player"), named(WAITS, formatWait), USUAL.wait)}
    </div>
    <details>
      <summary>
        ${_("Rules: {rules}", { rules: rulesInBrief(inFull(site, chosen.rules), site.presets) })}
      </summary>
      <div class="terms">${rulesField(draft)} ${lengthField(draft)}</div>
      <details @change=${() => (chosen.isOwn = false)}>
        <summary>${_("House rules")}</summary>
        ${houseRuleFields(draft, chosen.isReal ? ["look_back"] : [])}
      </details>
    </details>
    <details>
      <summary>${_("Date and description")}</summary>
      ${particularFields({})}
    </details>`;
}

/** @type {(entered: Record<string, string>, league: League) => Promise<void>} */
async function create(entered, league) {
  const { name, cards, format, rounds, clock, wait } = entered;
  const { id } = await post("/events", {
    name,
    cards,
    format,
    ...particularsIn(entered),
    ...(league && { league: league.id }),
    rounds: Number(rounds) || null,
    rules: chosen.rules,
    move_seconds: Number(clock) || null,
    arrival_seconds: Number(wait) || null,
  });
  location.assign(`/e/${id}`);
}

/** @type {(site: Api.Site, league: League, redraw: () => void) => unknown} */
export function newTournamentForm(site, league, redraw) {
  chosen.rules.target ??= Number(site.house_rules.target ?? USUAL.target);
  /** @param {{ target: HTMLInputElement }} change */
  function noteChoice({ target: { name, value } }) {
    if (name === "cards") Object.assign(chosen, { isReal: value === "real", isSlow: false });
    if (name === "format") chosen.isSwiss = value === "swiss";
    if (name === "clock") chosen.isSlow = isSlowClock(Number(value));
    redraw();
  }
  return html`<section class="paper sheet new-tournament" @change=${noteChoice}>
    <h2>${chosen.isReal ? _("Run a club night") : _("Run a tournament")}</h2>
    <p>
      ${league ? _("It will count in the league {name}.", { name: isolate(league.name) }) : nothing}
      ${chosen.isReal ? _("In the next step you type in the players’ names, or pass a link round.") : _("You get a link to pass round, and start it when everyone has joined.")}
    </p>
    ${form({
      name: "new-tournament",
      fields: [{ name: "name", label: _("The tournament’s name"), autocomplete: "off" }],
      more: [
        oneOf("cards", _("Cards"), CARDS, isClubNight ? "real" : "site"),
        audienceField(false),
        oneOf("format", _("Format"), FORMATS, USUAL.format),
        terms(site),
      ],
      button: _("Create the tournament"),
      send: (entered) => create(entered, league),
    })}
  </section>`;
}
