/** The whole page, rendered from the pad and the state. */

import { button, element, html, nothing, sheet } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { render } from "../../../lib/render.js";
import { rulesInBrief } from "../../../lib/terms.js";
import { notice } from "../../../pages/notice.js";
import { inFull } from "../../../widgets/rule-fields.js";
import { keepAwake } from "../awake.js";
import { firstGameForm, openNewGame, openTerms } from "../forms/terms.js";
import { BLANK, isReadable } from "../model/format.js";
import { followGame, scored } from "../model/scoring.js";
import { closeDialog, listeners, SITE, state } from "../model/state.js";
import { isSaved, pad, save } from "../model/store.js";
import { board } from "./board.js";
import { gamesAside, offerToSend, wayHome } from "./linked.js";
import { handsSheet, runningTally } from "./sheets.js";

/** @import { Game } from "../model/format.js" */

const DOUBLE_TAP_MS = 350;

const content = element("#content");
const dialog = content.appendChild(document.createElement("dialog"));
const firstGame = firstGameForm();

export function openPad() {
  element(".loading").remove();
  dialog.className = "paper";
  dialog.setAttribute("aria-labelledby", "dialog-title");
  dialog.addEventListener("close", () => state.dialog && !dialog.open && closeDialog());
  document.addEventListener("visibilitychange", show);
  listeners.add(show);
  show();
}

function show() {
  const canRead = isReadable(pad, SITE.presets);
  // Closing comes first, since it gives the focus back to a button that may be about to go.
  if (!state.dialog && dialog.open) uncover();
  render(canRead ? page() : unreadable(), content);
  render(dialogContent(), dialog);
  if (state.dialog && !dialog.open) dialog.showModal();
  if (!canRead || !pad.game) return;
  followGame();
  keepAwake();
}

/** The second half of a double tap must not press whatever was under the dialog. */
function uncover() {
  dialog.close();
  content.classList.add("just-uncovered");
  setTimeout(() => content.classList.remove("just-uncovered"), DOUBLE_TAP_MS);
}

function page() {
  const { game } = pad;
  if (!game) return sheet(_("Who is playing?"), firstGame(), "first-game");
  return html`<div class="stack">${board(game)} ${warnings(game)} ${offerToSend(game)}</div>
    <div class="stack">
      ${handsSheet(game)} ${runningTally(game)} ${gamesAside()}
      <div class="aside">
        <p>${rulesInBrief(inFull(SITE, game.rules), SITE.presets)}</p>
        <p class="actions">
          ${button(_("Names and rules"), openTerms)} ${button(_("New game"), openNewGame)}
          ${wayHome(game)}
        </p>
      </div>
    </div>`;
}

/** @param {Game} game */
function warnings(game) {
  const { tally, isCurrent } = scored(game);
  const waits = game.hands.length ? _("What you have entered isn’t scored yet.") : "";
  const all = [
    !state.dialog && state.problem,
    isCurrent ? tally?.refusal : state.whyWaiting && `${waits} ${state.whyWaiting}`,
    !isSaved() &&
      _(
        "This browser’s storage is full or blocked. Keep this page open, or the score will be lost.",
      ),
  ];
  const shown = all.filter(Boolean).map((text) => html`<p>${text}</p>`);
  return html`<div class="warnings" role="alert">${shown}</div>`;
}

/** The title takes the focus, since a field would call up a phone's keyboard or its list. */
const dialogContent = () =>
  state.dialog
    ? html`<h2 id="dialog-title" tabindex="-1" autofocus>${state.dialog.title()}</h2>
        ${state.dialog.body()}`
    : nothing;

const unreadable = () =>
  notice(
    _("This pad can’t be read"),
    _("It is damaged, or comes from a newer version of the site. Starting again clears it."),
    button(_("Start again"), () => save(BLANK)),
  );
