/** The deck, the felt and the cards' backs, each chosen by its picture. */

import { cardBack, cardFace } from "../../lib/cards.js";
import { BACKS, FELTS } from "../../lib/deck.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { changeSettings, settings } from "../../net/settings.js";

/** @type {[string, string][]} */
const DECKS = [
  ["two-colour", _("Two-colour")],
  ["four-colour", _("Four-colour")],
  // Translators: a deck with one big index and no pictures. Keep it short, for a phone's menu.
  ["large-print", _("Large print")],
  // Translators: the large-print deck in four colours. Keep it short, for a phone's menu.
  ["large-print-four-colour", _("Large, four-colour")],
];

// The two suits that a four-colour deck changes.
const faces = () => ["7c", "Qd"].map((card) => cardFace(card, { silent: true }));

export const lookFields = () => [
  pictures("deck", _("Deck"), DECKS, (deck) => html`<span data-deck=${deck}>${faces()}</span>`),
  pictures("felt", _("Felt"), FELTS, (felt) => html`<span data-felt=${felt}></span>`),
  pictures(
    "back",
    _("Card back"),
    BACKS,
    (back) => html`<span data-back=${back}>${cardBack()}${cardBack()}</span>`,
  ),
];

/**
 * @param {"deck" | "felt" | "back"} setting
 * @param {string} label
 * @param {[string, string][]} options each value with its name. The first stands for one that is unknown
 * @param {(value: string) => unknown} picture
 */
function pictures(setting, label, options, picture) {
  const [chosen] = options.find(([value]) => value === settings()[setting]) ?? options[0];
  /** @param {[string, string]} option */
  const radio = ([value, name]) =>
    html`<label>
      <input
        type="radio"
        name=${setting}
        value=${value}
        .checked=${value === chosen}
        @change=${() => changeSettings({ [setting]: value })}
      />
      ${picture(value)} ${name}
    </label>`;
  return html`<fieldset class="pictures" role="radiogroup">
    <legend>${label}</legend>
    <div>${options.map(radio)}</div>
  </fieldset>`;
}
