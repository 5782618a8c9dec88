/** Asking before something that can't be taken back, or for a few fields, and saying why if it is refused. */

import { _ } from "../../lib/i18n.js";
import { button, html } from "../../lib/html.js";
import { render } from "../../lib/render.js";
import { errorText, whyRefused } from "../../net/api.js";
import { form } from "../../pages/form.js";

/** @import { Form } from "../../pages/form.js" */

/** @typedef {{ label: string, press: () => Promise<void>, kind?: string }} Answer */

function newDialog() {
  const dialog = document.createElement("dialog");
  dialog.className = "paper sheet question";
  dialog.setAttribute("aria-labelledby", "question");
  dialog.addEventListener("close", () => dialog.remove());
  return document.body.appendChild(dialog);
}

/** @type {(title: string, text: string, answers: Answer[]) => void} */
export function ask(title, text, answers) {
  const dialog = newDialog();
  let isBusy = false;

  /** @param {Answer} answer */
  async function choose({ press }) {
    if (isBusy) return;
    isBusy = true;
    const problem = await whyRefused(press());
    if (problem) draw(problem);
    else dialog.close();
    isBusy = false;
  }

  const draw = (problem = "") =>
    render(
      html`<h2 id="question">${title}</h2>
        <p>${text}</p>
        <p class="problem" role="alert">${problem}</p>
        <p class="actions">
          ${answers.map((answer) => button(answer.label, () => choose(answer), { kind: answer.kind }))}
          <button class="button" autofocus @click=${() => dialog.close()}>${_("Back")}</button>
        </p>`,
      dialog,
    );

  draw();
  dialog.showModal();
}

/** It stays open, with what was typed, if that is refused. @type {(title: string, asked: Form) => void} */
export function askToFillIn(title, asked) {
  const dialog = newDialog();
  /** @type {Form["send"]} */
  const send = (entered) => asked.send(entered).then(() => dialog.close());
  render(
    html`<h2 id="question">${title}</h2>
      ${form({ ...asked, send })}
      <p class="actions">${button(_("Back"), () => dialog.close())}</p>`,
    dialog,
  );
  dialog.showModal();
}

/** For what needs no question. @param {Promise<void>} action */
export const orSayWhyNot = (action) =>
  action.catch((error) => ask(_("That didn’t work"), errorText(error), []));
