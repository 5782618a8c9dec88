/** The names, the rules and the first dealer: for a new game, or to correct those on the pad. */

import { html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { choice } from "../../../widgets/fields.js";
import { withPreset } from "../../../lib/terms.js";
import { houseRuleFields, lengthField, presetField } from "../../../widgets/rule-fields.js";
import { changeGame, newGame, nextTerms } from "../model/actions.js";
import { isSameName } from "../model/running-tally.js";
import { finalOf } from "../model/scoring.js";
import { openDialog, SITE, state, update } from "../model/state.js";
import { currentGame } from "../model/store.js";
import { cancelButton, onSubmit, problem } from "./parts.js";

/** @import { Draft } from "../../../widgets/rule-fields.js" */
/** @import { Terms } from "../model/actions.js" */

const LONGEST_NAME = 24;

export const firstGameForm = () =>
  termsForm({ names: ["", ""], rules: {}, dealer: 0 }, _("Start"), newGame);

export function openNewGame() {
  const game = currentGame();
  const warning = game.hands.length && !finalOf(game) && _("This clears the hands on the pad.");
  const body = termsForm(nextTerms(game), _("Start"), newGame, warning || "");
  openDialog({ title: () => _("New game"), body });
}

export function openTerms() {
  const body = termsForm(currentGame(), _("Done"), changeGame);
  openDialog({ title: () => _("Names and rules"), body });
}

/** @param {number} seat */
const unnamed = (seat) => _("Player {number}", { number: seat + 1 });

/** @type {(terms: Terms, label: string, send: (terms: Terms) => void, warning?: string) => () => unknown} */
function termsForm({ names: given, rules, dealer }, label, send, warning) {
  const typed = given.map((name, seat) => (name === unnamed(seat) ? "" : name));
  const names = () => typed.map((name, seat) => name.trim().replace(/\s+/g, " ") || unnamed(seat));

  function submit() {
    const [first, second] = names();
    if (isSameName(first, second)) update({ problem: _("The two names must differ.") });
    else send({ names: names(), rules: withPreset(SITE, rules), dealer });
  }

  /** @type {(seat: number, name: string) => void} */
  function rename(seat, name) {
    typed[seat] = name;
    update({ problem: "" });
  }

  /** @param {number} seat */
  const nameField = (seat) =>
    html`<label>
      <span>${unnamed(seat)}</span>
      <input
        dir="auto"
        maxlength=${LONGEST_NAME}
        autocomplete="off"
        autocapitalize="words"
        spellcheck="false"
        placeholder=${_("Name")}
        .value=${typed[seat]}
        @input=${(/** @type {any} */ { target }) => rename(seat, target.value)}
      />
    </label>`;

  return () => {
    /** @type {Draft} */
    const draft = {
      site: SITE,
      chosen: rules,
      change(chosen) {
        rules = chosen;
        update();
      },
      report: (text) => update({ problem: text ?? "" }),
    };
    return html`<form class="terms" @submit=${onSubmit(submit)}>
      <div class="pair">${[0, 1].map(nameField)}</div>
      <div class="fields">
        ${presetField(draft)} ${lengthField(draft)}
        ${choice(_("First deal"), [...names().entries()], dealer, (seat) => (dealer = seat))}
      </div>
      <details @invalid=${{ handleEvent: reveal, capture: true }}>
        <summary>${_("House rules")}</summary>
        ${houseRuleFields(draft, ["look_back"])}
      </details>
      ${warning ? html`<p>${warning}</p>` : nothing} ${problem()}
      <div class="ends">
        <button class="button primary">${label}</button>
        ${state.dialog ? cancelButton() : nothing}
      </div>
    </form>`;
  };
}

/** A wrong number can't take the focus while it is folded away. @param {Event} event */
function reveal({ currentTarget }) {
  /** @type {HTMLDetailsElement} */ (currentTarget).open = true;
}
