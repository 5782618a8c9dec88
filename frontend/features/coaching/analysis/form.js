/** Entering a position: by tapping, or by typing. */

import { cardName } from "../../../lib/cards.js";
import { button, html, nothing } from "../../../lib/html.js";
import { _, ngettext } from "../../../lib/i18n.js";
import { named } from "../../../lib/labels.js";
import { needsUpcard, presetChoice, spadesDouble, valueName } from "../../../lib/terms.js";
import { HAND_SIZE, presetRules, takenCard, tapped, withQuestion } from "./draft.js";
import { cardPicker, cardsField, choiceField, numberField } from "./fields.js";
import { draftFromAddress, fullRules, RULE_LABELS } from "./position.js";
import { cardsIn } from "./typed-cards.js";

/** @import { Draft } from "./draft.js" */
/** @import { Board } from "./state.js" */

// Translators: the four letters are what is typed, and are the same in every language.
const HOW_TO_TYPE = _(
  "Type c for clubs, d for diamonds, h for hearts and s for spades, or write “queen of spades”.",
);

/** @param {Board} board */
export function positionForm(board) {
  const { draft } = board;
  const isDraw = draft.question === "draw";

  /** @param {Api.Card} card */
  function toggle(card) {
    const next = tapped(board.draft, card);
    if (next) board.change(next, { reveal: true });
    else board.update({ isOverfull: true });
  }

  /** @param {SubmitEvent} event */
  function submit(event) {
    event.preventDefault();
    board.onceRead(() => board.ask({ reveal: true }));
  }

  /** The rules stay: the next hand is most likely from the same table. */
  function clear() {
    const { question, preset, house } = board.draft;
    board.picking = null;
    board.change({ ...draftFromAddress("", board.site), question, preset, house });
    scrollTo(0, 0);
  }

  /** @type {(question: Draft["question"], label: string) => unknown} */
  const option = (question, label) =>
    html`<button
      type="button"
      aria-pressed=${draft.question === question}
      @click=${() => board.onceRead(() => board.change(withQuestion(board.draft, question)))}
    >
      ${label}
    </button>`;

  return html`<form class="paper sheet position" @submit=${submit}>
    <div class="questions" role="group" aria-label=${_("Your question")}>
      ${option("discard", _("What to throw?"))} ${option("draw", _("Take or draw?"))}
    </div>
    ${cardPicker({
      label: _("The deck"),
      chosen: [...cardsIn(draft.cards), ...(isDraw ? cardsIn(draft.top) : [])],
      toggle: (card) => board.onceRead(() => toggle(card)),
    })}
    <div class="fields">
      ${cardsField(board, "cards", _("Or type your hand"))}
      ${isDraw ? cardsField(board, "top", _("Top discard")) : nothing}
    </div>
    <p id="suit-letters" class="quiet small">${HOW_TO_TYPE}</p>
    ${details(board)}
    <p class="actions">
      <button class="button primary">${_("Ask Hank")}</button>
      ${button(_("Start again"), clear)}
    </p>
  </form>`;
}

/** The house rules that bear most on a move. */
const NUMBERS_SHOWN = ["target", "knock_limit", "gin_bonus", "undercut_bonus"];
const RULES_SHOWN = [...NUMBERS_SHOWN, "spades_double"];

/** What else may be known about the position. All of it is optional. @param {Board} board */
function details(board) {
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
      ${needsUpcard(fullRules(draft, site)) ? cardsField(board, "upcard", _("First up-card")) : nothing}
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
  const [presets, chosen] = presetChoice(site, draft.preset);
  /** @type {(rule: string) => (text: string) => void} */
  const set = (rule) => (text) =>
    board.change({ ...draft, house: { ...draft.house, [rule]: text } }, { isTyping: true });
  /** @param {string} rule */
  const ruleField = (rule) =>
    numberField(
      RULE_LABELS[rule],
      draft.house[rule] ?? "",
      set(rule),
      presetRules(draft, site)[rule],
    );
  return html`
    ${choiceField(_("Rules"), presets, chosen, (preset) => board.change({ ...draft, preset }))}
    ${NUMBERS_SHOWN.map(ruleField)} ${spadesField(board)} ${otherHouseRules(board)}
  `;
}

/** @param {Board} board */
function spadesField(board) {
  const { draft, site } = board;
  return choiceField(
    RULE_LABELS.spades_double,
    [false, true].map((value) => [String(value), valueName(value)]),
    String(spadesDouble(fullRules(draft, site))),
    (text) => board.change({ ...draft, house: { ...draft.house, spades_double: text } }),
  );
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
    ${button(_("Remove"), remove)}
  </p>`;
}
