/** The section "Health and backups". */

import { button, html, nothing, withWholeFlags } from "../../../lib/html.js";
import { _, LOCALE } from "../../../lib/i18n.js";
import { formatTime } from "../../../lib/time.js";
import { fetchFile, get, post, saveFile } from "../../../net/api.js";
import { form } from "../../../pages/form.js";
import { passwordForm } from "../password.js";

const TAKING_MS = 600_000;

/** @type {Record<Api.Backup["kind"], string>} */
const KINDS = {
  daily: _("Daily backup"),
  requested: _("Taken by an owner"),
  "before-upgrade": _("Before an upgrade"),
  "before-restore": _("Before a restore"),
};

/** @param {number} bytes */
function formatSize(bytes) {
  const [unit, size] = bytes < 1e6 ? ["kilobyte", 1e3] : ["megabyte", 1e6];
  return (bytes / size).toLocaleString(LOCALE, {
    style: "unit",
    unit,
    maximumSignificantDigits: 2,
  });
}

/** @type {import("../sections.js").Section} */
export default async function open(redraw) {
  const [health, first] = await Promise.all([get("/owner/health"), get("/owner/backups")]);
  const state = { ...first, news: "", asking: "", downloaded: "" };

  /** @param {Partial<typeof state>} changes */
  function update(changes) {
    Object.assign(state, changes);
    redraw();
  }

  async function take() {
    update({ news: _("Taking a backup…"), asking: "", downloaded: "" });
    try {
      update(await post("/owner/backups", {}, { timeoutMs: TAKING_MS }));
    } finally {
      update({ news: "" });
    }
    update({ news: _("The backup is made, and is first in the list.") });
  }

  /** @type {(backup: Api.Backup, entered: Record<string, string>) => Promise<void>} */
  async function download({ id, file_name: name }, entered) {
    saveFile(await fetchFile(`/api/owner/backups/${id}/download`, entered), name);
    update({ asking: "", downloaded: id });
  }

  /** @param {string} id */
  function askPassword(id) {
    update({ asking: id, downloaded: "" });
    document.getElementById("download-backup-password")?.focus();
    document.getElementById("download-backup")?.scrollIntoView({ block: "center" });
  }

  /** @param {Api.Backup} backup */
  const downloadForm = (backup) =>
    html`<div class="backup-download">
      <p>
        ${_("A backup holds everything, even the cards in play, so keep it private. The Fair play page tells players when one was last downloaded.")}
      </p>
      ${passwordForm({ name: "download-backup", button: _("Download"), send: (entered) => download(backup, entered) })}
    </div>`;

  /** @param {Api.Backup} backup */
  const row = (backup) =>
    html`<li>
      <span class="backup">
        ${formatTime(backup.at)}
        <small class="quiet">${KINDS[backup.kind]} · ${formatSize(backup.bytes)}</small>
      </span>
      ${state.asking === backup.id ? downloadForm(backup) : button(_("Download…"), () => askPassword(backup.id))}
      <p class="backup-download" role="status">
        ${state.downloaded === backup.id ? _("Your browser has the file now. Look for it among your downloads.") : nothing}
      </p>
    </li>`;

  const howToRestore = () =>
    html`${_("The last three that owners took are kept. To put one back, stop the site and type this in its terminal, with the backup’s file for FILE:")}
      <code class="command" translate="no">${withWholeFlags(state.restore_command)}</code>`;

  const backups = () =>
    html`<p>
        ${_("While it runs, the site backs itself up once a day if anything has changed. After a club night, take a backup and download it, in case the site’s computer is lost.")}
      </p>
      ${form({ name: "take-backup", button: _("Take a backup now"), send: take })}
      <p class="owner-news" role="status">${state.news}</p>
      <ul class="owner-rows">
        ${state.backups.map(row)}
      </ul>
      <p class="quiet">
        ${state.backups.length ? howToRestore() : _("There is no backup yet. The site takes its first within a day, or when it is next started.")}
      </p>`;

  return () =>
    html`<section class="paper sheet site-health" data-status=${health.status}>
        ${health.findings.map((finding) => html`<p>${finding}</p>`)}
      </section>
      <section class="paper sheet">
        <h2>${_("Backups")}</h2>
        ${state.enabled ? backups() : html`<p>${withWholeFlags(_("The site was started with --no-backups, so it takes none, and none can be downloaded here."))}</p>`}
      </section>`;
}
