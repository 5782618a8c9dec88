/** The Play menu's list of public tables. */

import { isShortClock } from "../../feed/store.js";
import { html, kindLabel, list, nothing } from "../../lib/html.js";
import { _, ngettext, pgettext } from "../../lib/i18n.js";
import { clockInBrief, houseRules, rulesInBrief } from "../../lib/terms.js";
import { get, post } from "../../net/api.js";
import { confirmLeaving, confirmSecondClock, takeSeat } from "../../table/actions/games.js";
import { goTo, row, showTerms, tag } from "../../table/dialogs/game-lists.js";
import { state, update } from "../../table/model/state.js";

const POLL_MS = 2500;

/** @type {Api.Lobby | null} null until it has been fetched for the menu that is open */
let lobby = null;

/** @param {() => boolean} isOpen whether the menu still is */
export function publicTables(isOpen) {
  async function poll() {
    if (!isOpen()) return;
    // A list that can't be fetched stays as it was until the next try.
    if (!document.hidden) lobby = await get("/lobby").catch(() => lobby);
    update();
    setTimeout(poll, POLL_MS);
  }
  lobby = null;
  poll();
  return listing;
}

/** The list may be out of sight, so this goes below "Play anyone". */
export function openTables() {
  const count = lobby?.tables.filter(({ yours }) => !yours).length;
  return count && ngettext("{count} table open", "{count} tables open", count);
}

/** With nobody else about, there is nothing to list. */
function listing() {
  if (!lobby || (lobby.online < 2 && !lobby.tables.length)) return nothing;
  const online = ngettext("{count} person online", "{count} people online", lobby.online);
  const tables = [...lobby.tables].sort((a, b) => Number(b.yours) - Number(a.yours));
  return html`<h3>${_("Public tables")} <small>${online}</small></h3>
    ${tables.length ? list(tables.map(publicTable), "plain-list") : html`<p class="quiet">${_("Nobody is waiting just now.")}</p>`}`;
}

/** @param {Api.PublicTable} table */
function publicTable({ id, host, host_kind: kind, rules, move_seconds: seconds, yours }) {
  const { presets } = state.site;
  const about = [rulesInBrief(rules, presets), seconds && clockInBrief(seconds)]
    .filter(Boolean)
    .join(" · ");
  /** @type {(label: string, press: () => unknown) => unknown} */
  const listed = (label, press) => row(host, about, tag(label), press, kindLabel(host, kind));
  if (yours) return listed(pgettext("table", "Yours"), () => goTo(id));
  if (houseRules(rules, presets).length) return listed(_("See rules"), () => showTerms(id));
  const confirm = isShortClock(seconds) ? confirmSecondClock : confirmLeaving;
  return listed(_("Join"), () => confirm(() => takeSeat(post(`/tables/${id}/join`))));
}
