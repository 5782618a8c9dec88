/** /analysis: Hank's move in any position. The address keeps the position. */

import { element, html } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { get } from "../../../net/api.js";
import { openPage, show, signInNotice } from "../../../pages/page.js";
import { answerSheet, handBar } from "./answer.js";
import { positionForm } from "./form.js";
import { addressOf } from "./position.js";
import { Board } from "./state.js";
import { isWhole } from "./whole-address.js";
import { showWholePosition } from "./whole.js";

/** Where the answer lies below the form, as on a phone. */
function reveal() {
  const [answer, form] = [element("#answer"), element(".position")];
  const isBeside = answer.offsetLeft > form.offsetLeft;
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const { top } = answer.getBoundingClientRect();
  if (!isBeside || top < 0) answer.scrollIntoView({ behavior: isCalm ? "auto" : "smooth" });
}

function membersOnly() {
  const text = _("On this site, the analysis board is for members.");
  return signInNotice(_("Please sign in"), text, location.pathname + location.search);
}

openPage(async () => {
  const site = await get("/site");
  if (site.members_only && !site.player) return show(membersOnly());
  if (isWhole(location.search)) return showWholePosition(site);
  const redraw = () =>
    show(
      html`<div class="analysis">
        ${handBar(board)} ${positionForm(board)} ${answerSheet(board)}
      </div>`,
    );
  /** @type {Board} */
  const board = new Board(site, { redraw, reveal });
  addEventListener("popstate", () => {
    // The link that skips to the content changes only the fragment.
    if (location.pathname + location.search !== addressOf(board.draft, site)) board.readAddress();
  });
  await board.readAddress();
});
