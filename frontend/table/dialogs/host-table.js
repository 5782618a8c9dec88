/** The dialog for hosting a table. Usually that is for a friend, and takes no choices. */

import { allAnswers } from "../../lib/hooks.js";
import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { inFull, isSlowClock, tableTerms } from "../../lib/terms.js";
import { post } from "../../net/api.js";
import { takeSeat } from "../actions/games.js";
import { state } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { fold, form } from "../widgets/fields.js";
import { nameField, rename } from "./guest-name.js";
import { openInvitation } from "./links.js";
import { clockField, rulesFields, tableDraft } from "./rules.js";

const PUBLIC_CLOCK = 60;

/** @param {Hooks.HostDraft & { ownName?: string, isUnfolded?: boolean }} [saved] the draft from before a reload */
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
    if (draft.private) await openInvitation();
  }

  const added = allAnswers("inHosting", draft, change);

  function foldedTerms() {
    const { site } = state;
    const brief = tableTerms(inFull(site, draft.rules), clock(), site.presets);
    return fold(
      html`<b>${_("Rules, clock and more")}</b> <small class="quiet">${brief}</small>`,
      html`<div class="fields">
        ${rulesFields(rules)} ${clockField(clock(), setClock)}
        ${added.map(({ fields }) => fields())}
      </div>`,
      Boolean(draft.isUnfolded),
      (isUnfolded) => change({ isUnfolded }),
    );
  }

  const body = () =>
    form(
      draft.private ? _("Invite players") : _("Open the table"),
      host,
      html`${nameField((ownName) => change({ ownName }), draft.ownName)} ${foldedTerms()}
        <p class="quiet">${added.map(({ note }) => note?.())}</p>`,
    );

  openDialog({ id: "host", title: _("Host table"), body, wide: true, draft, openChild });
}
