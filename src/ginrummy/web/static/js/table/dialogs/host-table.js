/** Hosting a table, and joining a private one by its name. */

import { html } from "../../../vendor/lit-html.js";
import { get } from "../../net/api.js";
import { settings } from "../../net/settings.js";
import { takeSeat } from "../actions/games.js";
import { capital, clockInBrief } from "../model/sentences.js";
import { explain, update } from "../model/state.js";
import { openDialog } from "../widgets/dialog.js";
import { choice, form, textField, toggle } from "../widgets/fields.js";
import { nameField, rename } from "./guest-name.js";
import { rulesFields } from "./rules.js";

const CLOCKS = [null, 15, 30, 60, 120, 300];
const PUBLIC_CLOCK = 60;

export function openHosting() {
  const draft = {
    rules: settings().rules,
    isPrivate: false,
    name: "",
    /** @type {number | null | undefined} until it is chosen, it goes with `isPrivate` */
    clock: undefined,
  };
  /** @param {Partial<typeof draft>} changes */
  const change = (changes) => {
    Object.assign(draft, changes);
    update();
  };
  const clock = () =>
    draft.clock !== undefined ? draft.clock : draft.isPrivate ? null : PUBLIC_CLOCK;

  /** @param {Record<string, string>} fields */
  async function host({ name, table }) {
    await rename(name);
    await takeSeat("/tables", {
      opponent: "person",
      rules: draft.rules,
      private: draft.isPrivate,
      name: table,
      move_seconds: clock(),
    });
  }

  function body() {
    const rules = {
      get: () => draft.rules,
      set: (/** @type {object} */ chosen) => change({ rules: chosen }),
    };
    /** @type {[number | null, string][]} */
    const clocks = CLOCKS.map((seconds) => [seconds, capital(clockInBrief(seconds))]);
    const naming = { required: true, change: (/** @type {string} */ name) => change({ name }) };
    return form(
      "Open the table",
      host,
      html`<div class="fields">
          ${rulesFields(rules, () => openDialog(dialog))}
          ${choice("Clock", clocks, clock(), (seconds) => change({ clock: seconds }))}
          ${nameField()} ${toggle("Private", draft.isPrivate, (isPrivate) => change({ isPrivate }))}
          ${draft.isPrivate ? textField("Table name", "table", draft.name, naming) : ""}
        </div>
        <p class="quiet">
          ${draft.isPrivate ? "Only someone with its link or its name can sit down." : "It goes on the public list, and anyone can sit down."}
        </p>`,
    );
  }

  const dialog = { title: "Host table", body, wide: true };
  openDialog(dialog);
  get("/table-name").then(({ name }) => change({ name: draft.name || name }), explain);
}

export function openJoining() {
  /** @param {Record<string, string>} fields */
  async function join({ name, table }) {
    await rename(name);
    await takeSeat("/join", { name: table });
  }
  const fields = () =>
    html`<p class="quiet">Ask your friend for the name of their table.</p>
      ${textField("Table name", "table", "", { required: true, autofocus: true })} ${nameField()}`;
  openDialog({ title: "Join private", body: () => form("Join", join, fields()) });
}
