/** The dialog for hosting a table. */

import { html } from "../../vendor/lit-html.js";
import { allAnswers } from "../../lib/hooks.js";
import { _ } from "../../lib/i18n.js";
import { isSlowClock } from "../../lib/terms.js";
import { post } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { takeSeat } from "../actions/games.js";
import { update } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { form } from "../widgets/fields.js";
import { clockField } from "./clock.js";
import { nameField, rename } from "./guest-name.js";
import { openHouseRules, rulesFields } from "./rules.js";

/** @import { HostDraft } from "../../hooks.js" */

const PUBLIC_CLOCK = 60;

/** @param {object} [saved] the draft from before a reload */
export function openHosting(saved) {
  /** @type {HostDraft & { rules: object, ownName?: string }} */
  const draft = { rules: settings().rules, private: true, ...saved };
  /** @param {Partial<typeof draft>} changes */
  const change = (changes) => {
    Object.assign(draft, changes);
    update();
  };
  // Until a clock is chosen, it goes with whether the table is private.
  const clock = () =>
    draft.move_seconds !== undefined ? draft.move_seconds : draft.private ? null : PUBLIC_CLOCK;

  /** A slow game is never listed in public. @param {number | null} seconds */
  const setClock = (seconds) =>
    change({ move_seconds: seconds, private: draft.private || isSlowClock(seconds) });

  /** @param {Record<string, string>} fields */
  async function host({ name, table }) {
    await rename(name);
    // The form has the table's name as it is typed now. A public table has none.
    const terms = { ...draft, name: table, move_seconds: clock(), ownName: undefined };
    await takeSeat(post("/tables", { ...terms, opponent: "person" }));
  }

  const rules = {
    get: () => draft.rules,
    set: (/** @type {object} */ chosen) => change({ rules: chosen }),
  };
  const added = allAnswers("inHosting", draft, change);
  const body = () =>
    form(
      _("Open the table"),
      host,
      html`<div class="fields">
          ${rulesFields(rules)} ${clockField(clock(), setClock)}
          ${nameField((ownName) => change({ ownName }), draft.ownName)}
          ${added.map(({ fields }) => fields())}
        </div>
        <p class="quiet">${added.map(({ note }) => note?.())}</p>`,
    );

  const openChild = () => openHouseRules(rules);
  openDialog({ id: "host", title: _("Host table"), body, wide: true, draft, openChild });
}
