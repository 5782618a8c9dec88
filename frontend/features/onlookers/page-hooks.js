/** Making a link to a finished game's replay, and taking it back. */

import { firstAnswer } from "../../lib/hooks.js";
import { button, copyFrom, html, nothing, withWholeFlags } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { errorText, get, post, whyRefused } from "../../net/api.js";

/**
 * A template that keeps its own state.
 * @type {(table: string, game: Api.ReviewedGame, redraw: () => void) => () => unknown}
 */
function sharingSection(table, game, redraw) {
  /** @type {Api.Sharing} If it can't be read, Share is still offered: it gives any link that there is. */
  let sharing = { shareable: game.final !== null, link: null };
  let [outcome, problem] = ["", ""];

  /** @type {(request: Promise<Api.Sharing>, done?: string) => Promise<void>} */
  async function change(request, done = "") {
    [outcome, problem] = ["", ""];
    problem = await whyRefused(request.then((answer) => ([sharing, outcome] = [answer, done])));
    redraw();
    document.getElementById("share")?.focus();
  }

  const share = () => change(post(`/tables/${table}/share`));
  const stop = () => change(post(`/tables/${table}/unshare`), _("That link no longer works."));

  async function copy() {
    outcome = await copyFrom(".sharing input");
    redraw();
  }

  /** @param {Api.Link} link */
  const shared = ({ url, note }) =>
    html`<p class="actions">
        <input readonly aria-label=${_("Link")} .value=${url} />
        <button id="share" class="button primary" @click=${copy}>${_("Copy")}</button>
        ${button(_("Stop sharing"), stop)}
      </p>
      ${note ? html`<p class="quiet">${withWholeFlags(note)}</p>` : nothing}`;

  const offer = () =>
    html`<p class="actions">
      <button id="share" class="button" @click=${share}>${_("Share")}</button>
    </p>`;

  if (sharing.shareable) {
    get(`/tables/${table}/share`).then((known) => {
      sharing = known;
      redraw();
    }, errorText);
  }

  return () =>
    sharing.shareable
      ? html`<section class="paper sheet sharing">
          <h2>${_("Share this game")}</h2>
          <p>
            ${_("A link lets others replay it, with both names and both hands face up. It shows no chat, and none of this review.")}
            ${firstAnswer("gameKind", game)?.whenShared}
          </p>
          ${sharing.link ? shared(sharing.link) : offer()}
          <p role="status">${outcome}</p>
          <p class="problem" role="alert">${problem}</p>
        </section>`
      : nothing;
}

/** @type {Hooks.Pages} */
export default { inReview: sharingSection };
