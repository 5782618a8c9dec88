/** What else may be known about the position. All of it is optional. */

import { html, nothing } from "../../../vendor/lit-html.js";
import { cardName } from "../../../lib/cards.js";
import { _, ngettext } from "../../../lib/i18n.js";
import { named, presetName } from "../../../lib/labels.js";
import { PRESETS } from "../../../lib/terms.js";
import { HAND_SIZE, isOklahoma, presetRules, takenCard } from "./draft.js";
import { cardsField, choiceField, numberField } from "./fields.js";
import { RULE_LABELS } from "./position.js";
import { cardsIn } from "./typed-cards.js";

/** @import { Board } from "./state.js" */

/** The house rules that bear most on a move. */
const RULES_SHOWN = ["target", "knock_limit", "gin_bonus", "undercut_bonus"];

/** @param {Board} board */
export function details(board) {
  const { draft, site } = board;
  /** @type {(field: "stock" | "ownScore" | "theirScore", label: string) => unknown} */
  const number = (field, label) =>
    numberField(label, draft[field], (text) =>
      board.change({ ...board.draft, [field]: text }, { isTyping: true }),
    );
  return html`<details>
    <summary>${_("Discards, score and rules")}</summary>
    <div class="fields">
      ${draft.question === "discard" ? cardsField(board, "top", _("Top discard")) : nothing}
      ${cardsField(board, "dead", _("Other discards"))}
      ${cardsField(board, "theirs", _("Cards that your opponent took and kept"))}
      ${cardsIn(draft.cards).length > HAND_SIZE ? takenField(board) : nothing}
      ${number("ownScore", _("Your score"))} ${number("theirScore", _("Opponent’s score"))}
      ${number("stock", _("Cards in the stock"))} ${rulesFields(board)}
      ${isOklahoma(draft, site) ? cardsField(board, "upcard", _("First up-card")) : nothing}
    </div>
  </details>`;
}

/** @param {Board} board */
function takenField(board) {
  const cards = named(cardsIn(board.draft.cards), cardName);
  return choiceField(
    _("Card just taken from the discards"),
    [["", _("None: I drew from the stock")], ...cards],
    takenCard(board.draft),
    (taken) => board.change({ ...board.draft, taken }),
  );
}

/** @param {Board} board */
function rulesFields(board) {
  const { draft, site } = board;
  const chosen = draft.preset || site.rules;
  const presets = named([...new Set([...PRESETS, site.rules, chosen])], presetName);
  /** @type {(rule: string) => (text: string) => void} */
  const set = (rule) => (text) =>
    board.change({ ...draft, house: { ...draft.house, [rule]: text } }, { isTyping: true });
  return html`
    ${choiceField(_("Rules"), presets, chosen, (preset) => board.change({ ...draft, preset }))}
    ${RULES_SHOWN.map((rule) =>
      numberField(
        RULE_LABELS[rule],
        draft.house[rule] ?? "",
        set(rule),
        presetRules(draft, site)[rule],
      ),
    )}
    ${otherHouseRules(board)}
  `;
}

/** A link from a game may bring rules that have no field here. @param {Board} board */
function otherHouseRules(board) {
  const all = Object.entries(board.draft.house);
  const shown = all.filter(([rule]) => RULES_SHOWN.includes(rule));
  const count = all.length - shown.length;
  if (!count) return nothing;
  const remove = () => board.change({ ...board.draft, house: Object.fromEntries(shown) });
  return html`<p class="with-button">
    <span>
      ${ngettext("The link set {count} other house rule.", "The link set {count} other house rules.", count)}
    </span>
    <button type="button" class="button" @click=${remove}>${_("Remove")}</button>
  </p>`;
}
