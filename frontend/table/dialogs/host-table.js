/** The dialog for hosting a table. */

import { allAnswers } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { isSlowClock } from "../../lib/terms.js";
import { post } from "../../net/api.js";
import { takeSeat } from "../actions/games.js";
import { openDialog } from "../widgets/dialog.js";
import { form } from "../widgets/fields.js";
import { nameField, rename } from "./guest-name.js";
import { clockField, rulesFields, tableDraft } from "./rules.js";

const PUBLIC_CLOCK = 60;

/** @param {Hooks.HostDraft & { ownName?: string }} [saved] the draft from before a reload */
export function openHosting(saved) {
  const { draft, change, rules, openChild } = tableDraft({ private: true, ...saved });
  // Until a clock is chosen, it goes with whether the table is private.
  const clock = () =>
    draft.move_seconds !== undefined ? draft.move_seconds : draft.private ? null : PUBLIC_CLOCK;

  /** A slow game is never listed in public. @param {number | null} seconds */
  const setClock = (seconds) =>
    change({ move_seconds: seconds, private: draft.private || isSlowClock(seconds) });

  /** @param {Record<string, string>} fields */
  async function host({ name, table }) {
    await rename(name);
    const terms = { rules: draft.rules, move_seconds: clock(), watchable: draft.watchable };
    await takeSeat(
      post("/tables", { ...terms, opponent: "person", private: draft.private, name: table }),
    );
  }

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

  openDialog({ id: "host", title: _("Host table"), body, wide: true, draft, openChild });
}
