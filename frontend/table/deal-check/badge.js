/** The deal check's badge, and the dialog that explains it. A failed check opens the dialog. */

import { allAnswers } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { render } from "../../lib/render.js";
import { download } from "../../net/api.js";
import { closeOnBack } from "../model/navigation.js";

/** @import { Notes } from "./notes.js" */
/** @import { Verdict } from "./verify.js" */

const BADGES = {
  checked: { title: _("Deal checked"), iconPath: "M5 10.5l3.5 3.5L15 7" },
  "one-cut": { title: _("Deal checked, one cut"), iconPath: "M5 10.5l3.5 3.5L15 7" },
  uncut: { title: _("Dealt without your cut"), iconPath: "M6 10h8" },
  shared: { title: _("Shared deal, no cuts"), iconPath: "M6 8h8M6 12h8" },
  unchecked: { title: _("Could not check this deal"), iconPath: "M6 10h8" },
  failed: { title: _("Deal check failed"), iconPath: "M10 5v6m0 3.6v.1" },
};

/**
 * @param {string} table its id
 * @param {Notes | null} notes
 * @param {() => Promise<Verdict>} check
 */
export function createBadge(table, notes, check) {
  const element = document.createElement("span");
  element.className = "deal-badge";
  element.textContent = _("Checking the deal…");
  const label = document.createElement("span");

  /** @param {Verdict} verdict */
  function show(verdict) {
    const { title, iconPath } = BADGES[verdict.state];
    element.dataset.state = verdict.state;
    element.replaceChildren(label);
    render(
      html`<button type="button" aria-haspopup="dialog" @click=${() => open(verdict)}>
        <svg class="icon" viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="9" />
          <path d=${iconPath} />
        </svg>
        ${title}
      </button>`,
      label,
    );
  }

  /** A check that could not be made is tried again; any other is final. @param {Verdict} earlier */
  async function open(earlier) {
    const verdict = earlier.state === "unchecked" ? await check() : earlier;
    show(verdict);
    openVerdict(table, notes, verdict);
  }

  check().then((verdict) => {
    show(verdict);
    if (verdict.state === "failed") openVerdict(table, notes, verdict);
  });
  return element;
}

/** @type {(table: string, notes: Notes | null, verdict: Verdict) => void} */
function openVerdict(table, notes, { state, why }) {
  document.querySelector(".deal-verdict")?.remove();
  const dialog = document.createElement("dialog");
  dialog.className = `deal-verdict paper ${state}`;
  dialog.setAttribute("aria-labelledby", "deal-verdict-title");
  dialog.setAttribute("aria-describedby", "deal-verdict-why");
  if (state === "failed") dialog.setAttribute("role", "alertdialog");
  dialog.addEventListener("close", () => dialog.remove());
  // Keep the table's keyboard shortcuts from acting behind the dialog.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  const problem = Object.assign(document.createElement("p"), { className: "problem" });
  problem.setAttribute("aria-live", "assertive");
  /** @param {MouseEvent} click */
  const save = (click) => download(click).catch(({ message }) => (problem.textContent = message));
  render(
    html`<span class="dialog-clock"></span>
      <h2 id="deal-verdict-title">${BADGES[state].title}</h2>
      <p id="deal-verdict-why">${why}</p>
      <p ?hidden=${state !== "failed"}>
        ${_("This should never happen. Keep the record, and show it to whoever runs this site.")}
      </p>
      <details ?hidden=${!notes}>
        <summary>${_("Technical details")}</summary>
        <dl>
          <dt>${_("The secret’s fingerprint")}</dt>
          <dd>${notes?.commitments.join(" ") || pgettext("nothing was noted", "none")}</dd>
          <dt>${_("Your cut")}</dt>
          <dd>${notes?.cut ?? pgettext("nothing was noted", "none")}</dd>
        </dl>
      </details>
      ${problem}
      <form method="dialog">
        ${allAnswers("inDealCheck")}
        <a href="/api/tables/${table}/record" download="gin-rummy-${table}.json" @click=${save}
          >${_("Save the record")}</a
        >
        <button class="button primary" autofocus>${_("Close")}</button>
      </form>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
  closeOnBack(dialog);
}
