/** Links to pass on: an invitation, and the way to another device. */

import { html } from "../../../vendor/lit-html.js";
import { get, post } from "../../net/api.js";
import { update } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";

/** @import { Link, Table } from "../../net/types.js" */

/** @param {Table} table */
export async function openInvitation({ id, setup }) {
  const byName = setup.name
    ? html`Or they can choose Join private, and type <b>${setup.name}</b>.`
    : "";
  showLink(
    "Invite players",
    await get(`/tables/${id}/invitation`),
    html`Send this link to a friend. ${byName}`,
  );
}

export async function openHandoff() {
  const link = await post("/handoffs");
  const life = `It works once, within ${Math.round(link.seconds / 60)} minutes.`;
  showLink(
    "Continue on another device",
    link,
    `Open this link there, and show it to nobody else. ${life}`,
  );
}

/**
 * @param {string} title
 * @param {Link} link
 * @param {unknown} advice
 */
function showLink(title, { url, qr, reach, note }, advice) {
  let outcome = "";

  async function copy() {
    const field = /** @type {HTMLInputElement} */ (document.querySelector(".link input"));
    outcome = (await copyFrom(field)) ? "Copied." : "The link is selected: copy it from there.";
    update();
  }

  // Closing the share sheet rejects, and is no failure.
  const share = () => navigator.share({ title: "Gin Rummy", url }).catch(() => {});

  const body = () =>
    html`<div class="link">
      <img src=${qr} alt="The link as a QR code" />
      <div>
        <p>${advice}</p>
        <input readonly aria-label="Link" .value=${url} />
        <div class="buttons">
          <button class="button primary" @click=${copy}>Copy</button>
          ${"share" in navigator ? html`<button class="button" @click=${share}>Share</button>` : ""}
          <span role="status">${outcome}</span>
        </div>
        <p class=${reach === "computer" ? "problem" : "quiet"}>${note}</p>
      </div>
    </div>`;
  openDialog({ title, body, wide: true });
}

/** On plain HTTP there is no `navigator.clipboard`, but the old command still works. */
async function copyFrom(/** @type {HTMLInputElement} */ field) {
  field.focus();
  field.setSelectionRange(0, field.value.length);
  if (document.execCommand("copy")) return true;
  return navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
}
