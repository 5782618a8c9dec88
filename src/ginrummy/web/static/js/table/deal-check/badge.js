/** The mark in the showdown: quiet when the deal checks out, and loud when it doesn't. */

import { html, render } from "../../../vendor/lit-html.js";

/** @import { Notes } from "./notes.js" */
/** @import { Verdict } from "./verify.js" */

const LOOKS = {
  checked: { title: "Deal checked", sign: "M5 10.5l3.5 3.5L15 7" },
  unchecked: { title: "Could not check this deal", sign: "M6 10h8" },
  failed: { title: "Deal check failed", sign: "M10 5v6m0 3.6v.1" },
};

/**
 * @param {string} table its id
 * @param {Notes | null} notes
 * @param {() => Promise<Verdict>} check
 */
export function createMark(table, notes, check) {
  const element = document.createElement("span");
  element.className = "deal-mark";
  element.textContent = "Checking the deal…";
  const label = document.createElement("span");

  /** @param {Verdict} verdict */
  function show(verdict) {
    const { title, sign } = LOOKS[verdict.state];
    element.dataset.state = verdict.state;
    element.replaceChildren(label);
    render(
      html`<button type="button" aria-haspopup="dialog" @click=${() => open(verdict)}>
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <circle cx="10" cy="10" r="9" />
          <path d=${sign} />
        </svg>
        ${title}
      </button>`,
      label,
    );
  }

  /** A check that met a dead line is tried again, but a finding stands. @param {Verdict} earlier */
  async function open(earlier) {
    const verdict = earlier.state === "unchecked" ? await check() : earlier;
    show(verdict);
    explain(table, notes, verdict);
  }

  check().then((verdict) => {
    show(verdict);
    if (verdict.state === "failed") explain(table, notes, verdict);
  });
  return element;
}

/**
 * @param {string} table
 * @param {Notes | null} notes
 * @param {Verdict} verdict
 */
function explain(table, notes, { state, why }) {
  document.querySelector(".deal-verdict")?.remove();
  const dialog = document.createElement("dialog");
  dialog.className = `deal-verdict paper ${state}`;
  dialog.setAttribute("aria-labelledby", "deal-verdict-title");
  dialog.setAttribute("aria-describedby", "deal-verdict-why");
  if (state === "failed") dialog.setAttribute("role", "alertdialog");
  dialog.addEventListener("close", () => dialog.remove());
  // The table has keys of its own.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  render(
    html`<h2 id="deal-verdict-title">${LOOKS[state].title}</h2>
      <p id="deal-verdict-why">${why}</p>
      <p ?hidden=${state !== "failed"}>
        This should never happen. Keep the record, and show it to whoever runs this site.
      </p>
      <details ?hidden=${!notes}>
        <summary>What this browser noted</summary>
        <dl>
          <dt>The secret’s fingerprint</dt>
          <dd>${notes?.commitments.join(" ") || "none"}</dd>
          <dt>Your cut</dt>
          <dd>${notes?.cut ?? "none"}</dd>
        </dl>
      </details>
      <form method="dialog">
        <a href="/fair" target="_blank">How the check works</a>
        <a href="/api/tables/${table}/record" download="gin-rummy-${table}.json">Save the record</a>
        <button class="button primary" autofocus>Close</button>
      </form>`,
    dialog,
  );
  document.body.append(dialog);
  dialog.showModal();
}
