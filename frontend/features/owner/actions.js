/** The section that lists what owners have done. */

import { button, html, list, nothing } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { formatTime } from "../../lib/time.js";
import { get, whyRefused } from "../../net/api.js";

/** @param {Api.OwnerAction} done */
function wording({ action, subject, detail }) {
  const name = subject ?? _("a deleted player");
  return {
    claim: _("Became the owner, by the link shown when the site started"),
    "add-owner": _("Made {name} an owner", { name }),
    "remove-owner": _("Removed {name} as an owner", { name }),
    name: subject ? _("Named the site “{name}”", { name }) : _("Took the site’s name away"),
    notice: _("Changed the notice"),
    "entry-code": _("Changed the entry code"),
    rules: _("Changed the site’s rules"),
    rename: detail
      ? _("Renamed {name} to {other}", { name, other: detail })
      : _("Renamed {name}", { name }),
    ban: _("Banned {name}", { name }),
    "lift-ban": _("Lifted the ban on {name}", { name }),
    "make-link": _("Made a sign-in link for {name}", { name }),
    "dismiss-report": _("Dismissed a report about {name}", { name }),
    "take-backup": _("Took a backup"),
    "download-backup": _("Downloaded a backup"),
  }[action];
}

/** @param {Api.OwnerAction} done */
const row = (done) =>
  html`<span>
    ${wording(done)}
    <small><bdi>${done.by ?? _("The command line")}</bdi> · ${formatTime(done.at)}</small>
  </span>`;

/** @type {import("./sections.js").Section} */
export default async function open(redraw) {
  let { actions, next } = await get("/owner/actions");
  let problem = "";

  async function fetchEarlier() {
    const before = next;
    const page = await get(`/owner/actions?before=${before}`);
    if (before === next) [actions, next] = [[...actions, ...page.actions], page.next];
  }

  async function showEarlier() {
    problem = await whyRefused(fetchEarlier());
    redraw();
  }

  return () =>
    html`<section class="paper sheet">
      ${list(actions.map(row), "owner-rows with-notes")}
      <p class="problem" role="alert">${problem}</p>
      ${next === null ? nothing : button(_("Show earlier ones"), showEarlier)}
    </section>`;
}
