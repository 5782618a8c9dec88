/** The notices, the count of games that await the player, and the tab's title. */

import { timeLeft } from "../lib/durations.js";
import { button, html, nothing } from "../lib/html.js";
import { _, ngettext } from "../lib/i18n.js";
import { act, dismissAll, isCalling, isNew, noteShown, notices, refusalOf } from "./notices.js";
import { needsPlayer, otherInvitations, otherGames } from "./store.js";

/** @import { Notice } from "./candidates.js" */

/**
 * @typedef {object} Placement
 * @property {number} most how many there is room for
 * @property {(notice: Notice) => unknown} go to the notice's table
 * @property {string} [cost] of following a call from here
 */

/** The id of the count's description, for `aria-describedby`. */
export const COUNT_ID = "games-awaiting";

/** @type {Partial<Record<Notice["kind"], string>>} */
const GO_LABELS = { ending: _("See the game"), invitation: _("See the terms") };

export const awaiting = () => otherGames().filter(needsPlayer).length + otherInvitations().length;

/** Empty if no game is waiting. */
export function awaitingText() {
  const count = awaiting();
  return count
    ? ngettext("{count} game is waiting for you", "{count} games are waiting for you", count)
    : "";
}

/** To go inside a button or a link, whose name it leaves alone. */
export function countBadge() {
  const count = awaiting();
  return html`${count ? html`<b class="awaiting" aria-hidden="true">${count}</b>` : nothing}<span
      id=${COUNT_ID}
      hidden
      >${awaitingText() || nothing}</span
    >`;
}

/** @type {(title: string, alert?: string) => string} the page's own title, and its own alert */
export function tabTitle(title, alert = "") {
  const news = notices().find(isCalling)?.title ?? alert;
  const count = awaiting() ? `(${awaiting()})` : "";
  if (news) return `${news} ${count}`.trim() + ` · ${title}`;
  return `${count} ${title}`.trim();
}

/**
 * A live region, so it is rendered even when empty.
 * @type {(all: Notice[], placement: Placement) => unknown}
 */
export function noticeList(all, placement) {
  const shown = all.slice(0, placement.most);
  shown.forEach(noteShown);
  /** The last one stands for those of its kind that have no room. @param {Notice} notice */
  const behind = (notice) =>
    notice === shown.at(-1) && ["call", "ending"].includes(notice.kind)
      ? all.slice(shown.length).filter(({ kind }) => kind === notice.kind)
      : [];
  return html`<div class="feed-notices ${shown.length ? "filled" : ""}" aria-live="polite">
    ${shown.map((notice) => noticeBox(notice, behind(notice), placement))}
  </div>`;
}

/** @type {(notice: Notice, others: Notice[], placement: Placement) => unknown} */
function noticeBox(notice, others, { go, cost }) {
  const { kind, title, text, tableId, left, link, action, onDismissed } = notice;
  const isCall = kind === "call";
  const more = isCall
    ? ngettext("{count} more game is calling.", "{count} more games are calling.", others.length)
    : ngettext("{count} more game has ended.", "{count} more games have ended.", others.length);
  const problem = isCall ? cost : refusalOf(notice);
  const goLabel = GO_LABELS[kind] ?? _("Go to the table");
  const goKind = isCalling(notice) ? "primary" : "";
  const time = left && html`<b class="time" aria-live="off">${timeLeft(left)}</b>`;
  return html`<div class="feed-notice paper ${kind} ${isNew(notice) ? "new" : ""}">
    <p>
      <strong>${title}</strong> <span>${text}</span> ${time || nothing}
      ${others.length ? html`<span>${more}</span>` : nothing}
      ${problem ? html`<span class="problem">${problem}</span>` : nothing}
    </p>
    <div>
      ${tableId ? button(goLabel, () => go(notice), { kind: goKind, key: "notice" }) : nothing}
      ${link ? html`<a class="button" data-key="notice" href=${link.href} @click=${onDismissed}>${link.label}</a>` : nothing}
      ${action ? button(action.label, () => act(notice), { kind: "action", key: "notice" }) : nothing}
      ${notice.isUrgent ? nothing : dismissButton(isCall ? [notice] : [notice, ...others])}
    </div>
  </div>`;
}

/** @param {Notice[]} dismissed */
function dismissButton(dismissed) {
  const press = () => dismissAll(dismissed);
  if (dismissed.length > 1) return button(_("Dismiss all"), press, { key: "dismiss" });
  return html`<button class="dismiss" data-key="dismiss" aria-label=${_("Dismiss")} @click=${press}>
    <svg viewBox="0 0 24 24" aria-hidden="true"><path d="M6 6l12 12M18 6 6 18" /></svg>
  </button>`;
}
