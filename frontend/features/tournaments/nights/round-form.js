/** The organiser enters or corrects a whole round, on one screen and with one save. */

import { button, elements, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { render } from "../../../lib/render.js";
import { whyRefused } from "../../../net/api.js";
import { consequence } from "../consequence.js";
import { act, isLastRound, state, update } from "../state.js";
import { draftOf, isBlank, setDraft, winnerIn } from "./drafts.js";
import { howItGoesOn } from "./next-round.js";
import { SCORE } from "./results.js";
import { roundRow } from "./round-row.js";

/** @import { Draft } from "./drafts.js" */

const dialog = document.createElement("dialog");
dialog.className = "paper round-form";
dialog.setAttribute("aria-labelledby", "round-form-title");
dialog.addEventListener("close", () => (state.editedRound = dialog.open ? round : null));

let round = 0;
let problem = "";
let isSaving = false;

const games = () => (state.tournament.rounds[round - 1] ?? []).filter((game) => game.players[1]);

const stops = () => elements(".round-form :is(input:enabled, [type=submit])");

/** @param {number} number the round's */
export function enterResults(number) {
  [round, state.editedRound, problem] = [number, number, ""];
  document.body.append(dialog);
  render(content(), dialog);
  dialog.showModal();
}

export function redrawRoundForm() {
  if (!dialog.open) return;
  const field = /** @type {HTMLInputElement} */ (document.activeElement);
  const before = field.value;
  render(content(), dialog);
  // A player's result has come into the field, and what is typed next mustn't be added to it.
  if (field.value !== before) field.select();
}

const content = () =>
  html`<form novalidate @submit=${save} @keydown=${moveOn}>
    <header>
      <h2 id="round-form-title" tabindex="-1" autofocus>
        ${_("Round {number}", { number: round })}
      </h2>
      ${button(_("Close"), () => dialog.close())}
    </header>
    <div class="rows">
      <ol class="plain-list">
        ${games().map((game) => roundRow(round, game))}
      </ol>
      <p class="quiet">
        ${_("Give each player’s points, without bonuses for the game.")}
        ${_("The higher score wins. To choose the winner yourself, press the table’s number.")}
        ${whatFollows()}
      </p>
    </div>
    <footer>
      <p class="problem" role="alert">${problem}</p>
      <button type="submit" class="button primary" aria-disabled=${isSaving || nothing}>
        ${saveLabel()}
      </button>
    </footer>
  </form>`;

const isInPlay = () =>
  state.tournament.status === "playing" && round === state.tournament.rounds.length;

const whatFollows = () => (isInPlay() ? howItGoesOn() : consequence(round));

function saveLabel() {
  const awaited = games().filter(({ outcome }) => !outcome);
  const isLastIn = awaited.length > 0 && awaited.every((game) => draftOf(round, game));
  if (!isInPlay() || !isLastIn || state.tournament.held) return _("Save");
  return isLastRound()
    ? _("Save, and finish the tournament")
    : _("Save, and open round {number}", { number: round + 1 });
}

/** Enter goes to the next field, and from the last one to the button. @param {KeyboardEvent} event */
function moveOn(event) {
  if (event.key !== "Enter" || !(event.target instanceof HTMLInputElement)) return;
  event.preventDefault();
  stops()[stops().indexOf(event.target) + 1].focus();
}

/** @type {(game: Api.Pairing, draft: Draft) => string} */
function whatIsWrong(game, draft) {
  const values = { number: game.board };
  if (isBlank(draft) && draft.winner !== undefined) return "";
  if (!draft.scores.every((score) => new RegExp(`^${SCORE}$`).test(score)))
    return _("Table {number} needs two scores, in whole numbers.", values);
  return winnerIn(game, draft) === undefined
    ? _("The scores at table {number} are level. Press its number to choose the winner.", values)
    : "";
}

/** Only the games that the organiser has touched are sent. @param {SubmitEvent} event */
async function save(event) {
  event.preventDefault();
  if (isSaving) return;
  const changes = games().flatMap((game) => {
    const draft = game.settable && draftOf(round, game);
    return draft ? [{ game, draft }] : [];
  });
  const wrong = changes.find(({ game, draft }) => whatIsWrong(game, draft));
  if (wrong) {
    problem = whatIsWrong(wrong.game, wrong.draft);
    update();
    elements(`.round-form [data-board="${wrong.game.board}"] input`)[0].focus();
    return;
  }
  [isSaving, problem] = [true, ""];
  update();
  if (changes.length) problem = await whyRefused(send(round, changes));
  isSaving = false;
  if (!problem) dialog.close();
  update();
}

/** @type {(number: number, changes: { game: Api.Pairing, draft: Draft }[]) => Promise<void>} */
async function send(number, changes) {
  const results = changes.map(({ game, draft }) => ({
    board: game.board,
    winner: winnerIn(game, draft),
    points: draft.scores.map(Number),
  }));
  await act(`rounds/${String(number)}/results`, { results });
  // Whatever was typed while the answer was on its way is still unsaved.
  for (const { game, draft } of changes)
    if (draftOf(number, game) === draft) setDraft(number, game);
}
