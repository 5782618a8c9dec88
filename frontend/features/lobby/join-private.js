/** The dialog for joining a private table by its name. */

import { _ } from "../../lib/i18n.js";
import { html } from "../../lib/html.js";
import { shortName } from "../../lib/names.js";
import { areSameRules, inFull } from "../../lib/terms.js";
import { post } from "../../net/api.js";
import { takeSeat } from "../../table/actions/games.js";
import { nameField, rename } from "../../table/dialogs/guest-name.js";
import { state, update } from "../../table/model/state.js";
import { openDialog } from "../../table/widgets/dialog.js";
import { form, textField } from "../../table/widgets/fields.js";
import { offer } from "../../table/widgets/terms-list.js";

/** @param {{ table?: string, name?: string }} [draft] what was typed before a reload */
export function openJoining(draft = {}) {
  /** @type {(key: keyof typeof draft) => (text: string) => void} */
  const keep = (key) => (text) => {
    draft[key] = text;
    update();
  };

  /** @param {Record<string, string>} fields */
  async function find({ name, table }) {
    await rename(name);
    const preview = await post("/find", { name: table });
    const isAsExpected = preview.host_here && arePlain(preview, state.site);
    await (isAsExpected || preview.seated ? sitDown(preview) : showTerms(preview));
  }

  const naming = { required: true, autofocus: true, change: keep("table") };
  const fields = () =>
    html`<p class="quiet">${_("Ask your friend for the name of their table.")}</p>
      ${textField(_("Table name"), "table", draft.table ?? "", naming)}
      ${nameField(keep("name"), draft.name)}`;
  const body = () => form(_("Join"), find, fields());
  openDialog({ id: "join", title: _("Join private"), body, draft });
}

/** @param {Api.Preview} preview */
const sitDown = ({ id }) => takeSeat(post(`/tables/${id}/join`));

/** @param {Api.Preview} preview */
const showTerms = (preview) =>
  openDialog({
    title: _("{name}’s table", { name: shortName(preview.host) }),
    body: () => form(_("Sit down"), () => sitDown(preview), offer(preview)),
    parent: state.dialog,
  });

/** The site's usual rules and length, with no clock or onlookers. @type {(preview: Api.Preview, site: Api.Site) => boolean} */
const arePlain = ({ rules, move_seconds: seconds, watchable }, site) =>
  seconds === null && !watchable && areSameRules(rules, inFull(site));
