/** The page's one dialog, and the questions that it asks. */

import { withCards } from "../../lib/cards.js";
import { button, classes, html, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { ApiError, get } from "../../net/api.js";
import { historySettled, openDialogs, syncHistory } from "../model/navigation.js";
import { runAction, state, update } from "../model/state.js";
import { icon } from "./icons.js";

/** @import { TemplateResult } from "../../vendor/lit-html.js" */
/** @import { Panel } from "../model/state.js" */

/** @typedef {{ label: string, press?: () => unknown }} Answer */

const STRAY_TAP_MS = 600;

/** @param {Panel} dialog */
export const openDialog = (dialog) => update({ dialog, errorText: null });

/** Back to the dialog that this one was opened over, if any. */
export const closeDialog = () => update({ dialog: state.dialog?.parent ?? null, errorText: null });

/**
 * A question. The first answer is the safe or likely one; an answer with no `press` just closes.
 * @param {string} title
 * @param {string | TemplateResult} text
 * @param {Answer[]} answers
 * @param {Panel | null} [parent] the dialog to return to
 */
export const ask = (title, text, answers, parent) =>
  openDialog({ title, parent, body: question(text, answers) });

/**
 * As `ask`, for a move that the player has just tried. They don't expect it, and may tap once more.
 * @type {(title: string, text: string | TemplateResult, answers: Answer[]) => void}
 */
export function askAboutMove(title, text, answers) {
  const dialog = { title, body: question(text, answers), isAboutPosition: true, ignoresTaps: true };
  openDialog(dialog);
  setTimeout(() => {
    dialog.ignoresTaps = false;
    update();
  }, STRAY_TAP_MS);
}

/** @type {(text: string | TemplateResult, answers: Answer[]) => () => unknown} */
function question(text, answers) {
  /** @param {(() => unknown) | undefined} press */
  const answer = async (press) => {
    closeDialog();
    await historySettled();
    if (press) runAction(press);
  };
  const buttons = answers.map(({ label, press }, place) =>
    button(label, () => answer(press), { kind: place ? "" : "primary" }),
  );
  return () =>
    html`<p>${typeof text === "string" ? withCards(text) : text}</p>
      <div class="answers">${buttons}</div>`;
}

// Where a press began decides, since selecting text may well end outside the dialog.
let isOnBackdrop = false;

/** @param {PointerEvent} press */
const onPointerDown = ({ target, currentTarget }) =>
  (isOnBackdrop = target === currentTarget && !state.dialog?.ignoresTaps);

/** @param {MouseEvent} click */
const closeFromBackdrop = ({ target, currentTarget }) =>
  isOnBackdrop && target === currentTarget && closeDialog();

/** @param {unknown} notices shown above whichever dialog is open */
export function dialogFrame(notices) {
  const { dialog, errorText } = state;
  return html`<dialog
    class="modal paper ${classes({ wide: dialog?.wide, "ignores-taps": dialog?.ignoresTaps })}"
    data-id=${dialog?.id ?? nothing}
    aria-labelledby="dialog-title"
    @close=${(/** @type {any} */ { target }) => !target.open && state.dialog && closeDialog()}
    @pointerdown=${onPointerDown}
    @click=${closeFromBackdrop}
  >
    ${dialog ? [notices, contents(dialog, errorText)] : nothing}
  </dialog>`;
}

/** @type {(dialog: Panel, errorText: string | null) => unknown} */
const contents = ({ title }, errorText) =>
  html`<header>
      <h2 id="dialog-title" tabindex="-1">${title}</h2>
      <span class="dialog-clock"></span>
      <button class="round" aria-label=${_("Close")} @click=${closeDialog}>${icon("close")}</button>
    </header>
    <p class="problem" role="alert">${errorText ?? nothing}</p>
    ${openDialogs().map(bodyOf)}`;

/** One that another is open over stays in the page, so that its fields keep what was typed. */
const bodyOf = (/** @type {Panel} */ dialog) =>
  html`<div class="contents" ?hidden=${dialog !== state.dialog}>${dialog.body()}</div>`;

/** @type {Panel | null} */
let shownDialog = null;

/** Make the element and the history match the state, once it has been rendered. */
export function syncDialogElement() {
  syncHistory();
  if (shownDialog === state.dialog) return;
  shownDialog = state.dialog;
  const element = /** @type {HTMLDialogElement} */ (document.querySelector(".modal"));
  if (!shownDialog) return element.close();
  if (!element.open) element.showModal();
  element.scrollTop = 0;
  /** @type {HTMLElement} */ (
    element.querySelector(".contents:not([hidden]) :is([autofocus], .answers .primary)") ??
      element.querySelector("h2")
  ).focus();
}

/** Rejects if the server is out of reach, when the browser's own error page would take over. */
export async function reloadPage() {
  await get("/site");
  location.reload();
}

/**
 * For an `import()`, to say why if it fails. With the server in reach, only a reload helps: either it
 * has been upgraded and no longer has this page's modules, or the browser remembers a failure.
 * @type {<T>(importing: Promise<T>) => Promise<T>}
 */
export const loaded = (importing) =>
  importing.catch(async () => {
    await get("/site");
    ask(_("Reload the page?"), _("The site may have been updated. Reloading ends no game."), [
      { label: _("Reload"), press: reloadPage },
      { label: _("Not now") },
    ]);
    throw new ApiError(404, "not-found", _("Part of this page didn’t load."));
  });

/**
 * A part of the page whose script is fetched only now. If it can't be, the part is left out, since
 * the rest works without the server.
 * @template Shown
 * @param {() => Promise<() => Shown>} make
 */
export function lazyPart(make) {
  /** @type {(() => Shown) | undefined} */
  let part;
  make().then(
    (made) => {
      part = made;
      update();
    },
    () => {},
  );
  return () => part?.();
}
