/** Tapping in a hand, or correcting one. */

import { button, classes, element, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { shortName } from "../../../lib/names.js";
import { inFull, spadesDouble } from "../../../lib/terms.js";
import { choice } from "../../../widgets/fields.js";
import { takeOut, writeHand } from "../model/actions.js";
import { openDialog, SITE, update } from "../model/state.js";
import { currentGame } from "../model/store.js";
import { knocked, pointsFor } from "../view/words.js";
import { draftOf, EMPTY, FIELDS, handOf } from "./hand-draft.js";
import { digitKeypad, knockerKeypad } from "./keypads.js";
import { cancelButton, onSubmit, problem } from "./parts.js";

/** @import { Draft, Field, Way } from "./hand-draft.js" */

const MOST_DIGITS = { own: 2, theirs: 2, points: 3 };

let draft = EMPTY;
/** @type {number | undefined} of the hand that is being corrected */
let place;
/** @type {Field} the one that the keypad fills */
let active = "own";
/** Whether the next digit takes the place of what is in that field. */
let isFresh = true;

const rules = () => inFull(SITE, currentGame().rules);
const isGin = () => !rules().knock_limit || draft.own === "0";

/** @type {(way: Way, seat: number) => void} */
export function openNewHand(way, seat) {
  open({ ...EMPTY, way, seat, own: rules().knock_limit ? "" : "0" }, undefined);
}

/** @param {number} at */
export const openCorrection = (at) => open(draftOf(currentGame().hands[at]), at);

/** @type {(first: Draft, at: number | undefined) => void} */
function open(first, at) {
  [draft, place] = [first, at];
  const title = () => _("Hand {number}", { number: (place ?? currentGame().hands.length) + 1 });
  openDialog({ title, body, addsHand: place === undefined });
  focusNext();
}

/** @param {Partial<Draft>} changes */
function change(changes) {
  draft = { ...draft, ...changes };
  update({ problem: "" });
}

const emptyField = () => FIELDS[draft.way].find((field) => !draft[field]);

function focusNext(field = emptyField() ?? FIELDS[draft.way][0]) {
  if (!field) return;
  activate(field);
  element(`#${field}`).focus();
}

/** @param {Field} field */
function activate(field) {
  [active, isFresh] = [field, true];
  update();
}

/** @type {(field: Field, text: string) => void} */
function enter(field, text) {
  isFresh = false;
  change({
    [field]: text.slice(0, MOST_DIGITS[field]),
    ...(field === "own" && { isBigGin: false }),
  });
}

/** @param {SubmitEvent} event */
function submit({ submitter }) {
  const missing = emptyField();
  if (!missing) return writeHand(handOf(draft, submitter?.id === "doubled"), place);
  if (missing === active) update({ problem: _("A number is missing.") });
  focusNext(missing);
}

function body() {
  const remove = place !== undefined && button(_("Take it out"), () => takeOut(Number(place)));
  return html`<form class="hand" @submit=${onSubmit(submit)}>
    ${wayField()}
    <div class="counts">${FIELDS[draft.way].map(numberField)}</div>
    ${problem()} ${draft.way === "void" ? nothing : keypad()}
    <div class="ends">${submitButtons()}</div>
    <div class="ends">${remove || nothing} ${cancelButton()}</div>
  </form>`;
}

function wayField() {
  const { names } = currentGame();
  /** @type {[Pick<Draft, "way" | "seat">, string][]} */
  const options = [
    [{ way: "knock", seat: 0 }, knocked(names[0], isGin())],
    [{ way: "knock", seat: 1 }, knocked(names[1], isGin())],
    [{ way: "points", seat: 0 }, pointsFor(names[0])],
    [{ way: "points", seat: 1 }, pointsFor(names[1])],
    [{ way: "void", seat: 0 }, _("Nobody scored")],
  ];
  const [[chosen]] = options.filter(([{ way, seat }]) => way === draft.way && seat === draft.seat);
  return choice(_("How it ended"), options, chosen, (picked) => {
    [active = "own"] = FIELDS[picked.way];
    isFresh = true;
    change(picked);
  });
}

/** @param {Field} field */
function labelOf(field) {
  const { seat, isBigGin } = draft;
  const name = shortName(currentGame().names[field === "theirs" ? 1 - seat : seat]);
  if (field === "points") return _("Points");
  if (field === "theirs" && !isGin()) return _("{name}’s deadwood after layoffs", { name });
  return isBigGin && field === "own"
    ? _("Big gin for {name}", { name })
    : _("{name}’s deadwood", { name });
}

/** It takes a real keyboard, and calls up none on the screen. @param {Field} field */
function numberField(field) {
  /** @param {{ target: HTMLInputElement }} event */
  function typed({ target }) {
    target.value = target.value.replace(/\D/g, "");
    enter(field, target.value);
  }
  /** @param {{ target: HTMLInputElement }} event */
  function focused({ target }) {
    target.select();
    activate(field);
  }
  return html`<label class=${classes({ active: field === active })}>
    <span>${labelOf(field)}</span>
    <input
      id=${field}
      inputmode="none"
      autocomplete="off"
      maxlength=${MOST_DIGITS[field]}
      .value=${draft[field]}
      @input=${typed}
      @focus=${focused}
    />
  </label>`;
}

/** @param {number} digit */
function typeDigit(digit) {
  const before = isFresh ? "" : draft[active];
  // No count begins with 0, so that 0 was the end of a knock with ten, tapped as 1 and 0.
  const isTen = active === "theirs" && draft.own === "1" && before === "0";
  if (isTen) change({ own: "10" });
  enter(active, `${isTen ? "" : before}${digit}`);
}

function keypad() {
  if (active === "own") {
    return knockerKeypad(labelOf(active), rules(), (count, isBigGin = false) => {
      change({ own: String(count), isBigGin });
      focusNext("theirs");
    });
  }
  return digitKeypad(labelOf(active), typeDigit, () => enter(active, draft[active].slice(0, -1)));
}

/** Doubling costs no tap of its own. Enter presses the first, which leaves a hand as it was. */
function submitButtons() {
  const mayDouble = draft.way === "knock" && spadesDouble(rules());
  const wasDoubled = mayDouble && place !== undefined && currentGame().hands[place].doubled;
  const ways = [
    ["plain", _("Score it")],
    ...(mayDouble ? [["doubled", _("Score it doubled")]] : []),
  ];
  return (wasDoubled ? ways.reverse() : ways).map(
    ([id, label], at) =>
      html`<button id=${id} class="button ${at ? "" : "primary"}">${label}</button>`,
  );
}
