/** /events: the player's tournaments, and the way to a new one. */

import { html, nothing } from "../../vendor/lit-html.js";
import { _, pgettext } from "../../lib/i18n.js";
import { get } from "../../net/api.js";
import { readSite } from "../../net/session.js";
import { accountLink, notice, openPage, show } from "../../pages/page.js";
import { FORMATS } from "./labels.js";
import { newEventForm } from "./new-tournament.js";

/** @import { EventStatus, OwnEvent } from "../../net/types.js" */

/** @type {Record<EventStatus, string>} */
const STATUSES = {
  open: pgettext("a tournament", "Not started"),
  playing: pgettext("a tournament", "In play"),
  finished: pgettext("a tournament", "Finished"),
  cancelled: pgettext("a tournament", "Called off"),
};

/** @param {OwnEvent} event */
const row = ({ id, name, format, status, organising }) =>
  html`<li>
    <a href="/e/${id}">
      <bdi translate="no">${name}</bdi>
      <small class="quiet">
        ${[FORMATS[format].name, STATUSES[status], ...(organising ? [_("Run by you")] : [])].join(" · ")}
      </small>
    </a>
  </li>`;

/** @param {OwnEvent[]} events */
const ownEvents = (events) =>
  html`<section class="paper sheet">
    <h2>${_("Your tournaments")}</h2>
    <ul class="own-events">
      ${events.map(row)}
    </ul>
  </section>`;

const needsAccount = () =>
  notice(
    _("Run a tournament"),
    _("You need an account to run one. To play in one, you need only its link."),
    html`<a class="button primary" href=${accountLink("new")}>${_("Create an account")}</a>
      <a class="button" href=${accountLink("sign-in")}>${_("Sign in")}</a>`,
  );

openPage(async () => {
  const site = await readSite();
  const { events } = site.player ? await get("/me/events") : { events: [] };
  const draw = () =>
    show([
      events.length ? ownEvents(events) : nothing,
      site.player?.kind === "account" ? newEventForm(site, draw) : needsAccount(),
    ]);
  draw();
});
