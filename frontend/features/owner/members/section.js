/** The section "Members": a list to search, and then the one who is chosen. */

import { button, element, html, list, nothing } from "../../../lib/html.js";
import { _ } from "../../../lib/i18n.js";
import { isolate } from "../../../lib/names.js";
import { errorText, get } from "../../../net/api.js";
import { facts, nameWithTags } from "./facts.js";
import { memberSheets } from "./member.js";

const TYPING_PAUSE_MS = 250;

/** @type {import("../sections.js").Section} */
export default async function members(redraw) {
  let found = await get("/owner/players");
  let typed = "";
  let problem = "";
  let timer = 0;
  let searches = 0;
  /** @type {(() => unknown) | null} */
  let chosen = null;

  /** Only the latest search is shown. @param {string | null} after null starts the list again */
  async function search(after) {
    const mine = ++searches;
    const query = new URLSearchParams({ q: typed, ...(after && { after }) });
    try {
      const { players, next } = await get(`/owner/players?${query}`);
      if (mine !== searches) return;
      [found, problem] = [{ players: [...(after ? found.players : []), ...players], next }, ""];
    } catch (error) {
      if (mine === searches) problem = errorText(error);
    }
    redraw();
  }

  /** @param {{ target: HTMLInputElement }} event */
  function onInput({ target }) {
    typed = target.value;
    clearTimeout(timer);
    timer = setTimeout(search, TYPING_PAUSE_MS, null);
  }

  /** @param {Api.Member} member */
  function choose(member) {
    function back() {
      chosen = null;
      redraw();
      element(`[data-key="${member.id}"]`)?.focus();
    }
    chosen = memberSheets(member, redraw, back);
    redraw();
    element("#member").focus();
  }

  /** @param {Api.Member} member */
  function row(member) {
    const spoken = _("Manage {name}", { name: isolate(member.name) });
    return html`<p>${nameWithTags(member)} <small>${facts(member)}</small></p>
      ${button(_("Manage"), () => choose(member), { spoken, key: member.id })}`;
  }

  const listing = () =>
    html`<section class="paper sheet">
      <div class="field" role="search">
        <label for="find-member">${_("Find a member by name")}</label>
        <span class="input-row">
          <input
            id="find-member"
            type="search"
            autocomplete="off"
            .value=${typed}
            @input=${onInput}
          />
        </span>
      </div>
      <p class="problem" role="alert">${problem}</p>
      ${list(found.players.map(row), "owner-rows members with-notes")}
      <p class="no-members" role="status">
        ${found.players.length ? nothing : _("Nobody has a name like that.")}
      </p>
      ${found.next ? html`<p class="actions">${button(_("Show more"), () => search(found.next))}</p>` : nothing}
    </section>`;

  return () => chosen?.() ?? listing();
}
