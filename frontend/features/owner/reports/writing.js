/** Writing a report, in the table's dialog or on the People page. */

import { addStylesheet, html, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { get } from "../../../net/api.js";

const LONGEST = 500;

/** @type {Promise<unknown> | undefined} */
let styles;

/** Its field, and what is said before and after. @type {(id: string, name: string, hasChat: boolean) => Promise<{ fields: unknown, sent: string }>} */
export async function reportForm(id, name, hasChat) {
  styles ??= addStylesheet("features/owner/reports/writing.css");
  const [{ anyone, subject }] = await Promise.all([get(`/reports/readers/${id}`), styles]);
  const waits = _("This site has no owner yet, so nobody can read a report until it has one.");
  const fields = html`<label class="report-text">
      <b>${_("What happened?")}</b>
      <textarea name="text" dir="auto" rows="3" maxlength=${LONGEST} required autofocus></textarea>
    </label>
    <p class="quiet report-note">
      ${anyone ? _("The site’s owners will see this, with your name.") : waits}
      ${hasChat ? _("A copy of this table’s chat goes with it.") : nothing}
      ${subject ? html`<b>${_("{name} is an owner, and can read it too.", { name })}</b>` : _("The other player isn’t told.")}
    </p>`;
  return { fields, sent: anyone ? _("It is now with the site’s owners.") : waits };
}
