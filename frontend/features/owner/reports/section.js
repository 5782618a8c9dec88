/** The section "Reports": each open one, with the chat as it was. */

import { allGames, onGamesChanged } from "../../../feed/store.js";
import { button, element, html, list, nothing } from "../../../lib/html.js";
import { _, ngettext, pgettext } from "../../../lib/i18n.js";
import { formatTime } from "../../../lib/time.js";
import { isolate } from "../../../lib/names.js";
import { errorText, get, put, remove, whyRefused } from "../../../net/api.js";
import { readSite } from "../../../net/session.js";
import { nameWithKind } from "../../../pages/format.js";
import { banEffects } from "../members/facts.js";

/** The open section's. @type {(() => unknown) | undefined} */
let onReportsChanged;
let lastAlerts = "";

// An owner's alerts change whenever the reports do.
onGamesChanged(() => {
  const alerts = JSON.stringify(allGames()?.alerts ?? []);
  if (alerts !== lastAlerts && location.hash === "#reports") onReportsChanged?.();
  lastAlerts = alerts;
});

/** @param {Api.Party} party */
function nameNow({ id, name, name_then: nameThen, kind }) {
  const note = id
    ? name !== nameThen && _("formerly {name}", { name: isolate(nameThen) })
    : _("profile deleted");
  return html`${nameWithKind({ name, kind: kind ?? "" })}
  ${note ? html`<span class="quiet small">(${note})</span>` : nothing}`;
}

/** @type {import("../sections.js").Section} */
export default async function reports(redraw) {
  const { phrase_texts: phrases } = await readSite();
  let open = await get("/owner/reports");
  /** Neither can be taken back, so each is asked about. @type {{ id: string, bans: boolean } | null} */
  let asked = null;
  let problem = "";
  let outcome = "";

  async function refresh() {
    open = await get("/owner/reports");
    redraw();
  }
  onReportsChanged = () => refresh().catch(errorText);

  /** @param {{ id: string, bans: boolean } | null} about */
  function ask(about) {
    [asked, problem, outcome] = [about, "", ""];
    redraw();
    document.getElementById("question")?.focus();
  }

  /** @type {(report: Api.Report, bans: boolean) => unknown} */
  function question({ id, player }, bans) {
    const names = { name: isolate(player.name) };
    async function act() {
      const request = bans ? put(`/owner/bans/${player.id}`) : remove(`/owner/reports/${id}`);
      problem = await whyRefused(request.then(refresh));
      if (!problem) outcome = bans ? _("{name} is banned.", names) : _("The report is dismissed.");
      redraw();
      if (!problem) element("#outcome")?.focus();
    }
    return html`<p id="question" tabindex="-1">
        <b
          >${bans ? banEffects() : _("Dismissing deletes the report and its copy of the chat. Neither player is told.")}</b
        >
      </p>
      <p class="problem" role="alert">${problem}</p>
      <p class="actions">
        ${button(_("Not now"), () => ask(null))}
        ${button(bans ? _("Ban {name}", names) : _("Dismiss the report"), act, { kind: bans ? "danger" : "primary" })}
      </p>`;
  }

  /** @param {Api.Report} report */
  const choices = ({ id, player }) =>
    html`<p class="actions">
      ${player.id && !player.owner ? button(_("Ban"), () => ask({ id, bans: true })) : nothing}
      ${button(pgettext("a report", "Dismiss"), () => ask({ id, bans: false }))}
    </p>`;

  /** @param {Api.ReportedLine} line */
  const chatLine = ({ name, reported, text }) =>
    html`<b class=${reported ? "reported" : nothing}>${_("{name}:", { name: isolate(name) })}</b>
      <bdi>${Object.hasOwn(phrases, text) ? phrases[text] : text}</bdi>`;

  /** @param {Api.Report} report */
  const sheetOf = (report) =>
    html`<section class="paper sheet report">
      <h2>${nameNow(report.player)}</h2>
      <p class="small">
        ${_("Reported by:")} ${nameNow(report.by)}<br /><span class="quiet"
          >${formatTime(report.at)}</span
        >
      </p>
      <blockquote dir="auto">${report.text}</blockquote>
      ${
        report.chat.length
          ? html`<h3>${_("The chat as it was")}</h3>
              ${list(report.chat.map(chatLine), "reported-chat")}`
          : html`<p class="quiet small">${_("No chat came with this report.")}</p>`
      }
      ${asked?.id === report.id ? question(report, asked.bans) : choices(report)}
    </section>`;

  return () =>
    html`${outcome ? html`<p id="outcome" tabindex="-1" role="status"><b>${outcome}</b></p>` : nothing}
    ${open.reports.map(sheetOf)}
    ${open.reports.length ? nothing : html`<p class="paper sheet">${_("No report is waiting. A player can report another from the chat, a challenge or People.")}</p>`}
    ${open.more ? html`<p>${ngettext("{count} more report will be shown as you close these.", "{count} more reports will be shown as you close these.", open.more)}</p>` : nothing}`;
}
