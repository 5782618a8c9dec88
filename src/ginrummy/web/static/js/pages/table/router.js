/** From an address to a table: the front page, an invitation, or a link from another device. */

import { html } from "../../../vendor/lit-html.js";
import { _ } from "../../lib/i18n.js";
import { shortName } from "../../lib/names.js";
import { readStored } from "../../lib/storage.js";
import { ApiError, get, post } from "../../net/api.js";
import { syncWithAccount } from "../../net/settings.js";
import {
  enterTable,
  goToTable,
  newGame,
  openGames,
  startTutorial,
  takeSeat,
} from "../../table/actions/games.js";
import { nameField, rename } from "../../table/dialogs/guest-name.js";
import { setRouter, showAddress } from "../../table/model/navigation.js";
import { showError } from "../../table/model/run-action.js";
import { state, update } from "../../table/model/state.js";
import { tableTerms } from "../../table/text/terms.js";
import { form, textField } from "../../table/widgets/fields.js";
import { createGuest, createGuestFromLink, needsEntryCode } from "./guest.js";

/** @import { Preview, Table } from "../../net/types.js" */

const RETRY_MS = 3000;
const query = new URLSearchParams(location.search);

setRouter((address) => {
  showAddress(address.pathname);
  return route();
});

export async function route() {
  try {
    update({ site: await get("/site") });
    if (state.site.player?.kind === "account") await syncWithAccount();
    const [, kind, key] = location.pathname.split("/");
    if (kind === "continue") showHandoff(key);
    else if (kind === "t") await routeToTable(key);
    else await routeFromHome();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.isTransient) setTimeout(route, RETRY_MS);
    const again = form(_("Try again"), () => location.reload());
    showPanel(_("One moment"), error.message, error.isTransient ? () => "" : () => again);
  }
}

/** Open the game that the player left, or a new one. */
async function routeFromHome() {
  const isNew = !state.site.player;
  const start = query.has("tutorial") ? startTutorial : isNew ? newGame : resume;
  if (query.has("ranked")) {
    if (state.site.player?.kind === "account") return takeSeat(post("/ranked"));
    return location.replace("/account?next=/%3Franked");
  }
  if (isNew && !(await createGuestFromLink())) return showCodeForm(start);
  await start();
}

async function resume() {
  const id = readStored("table");
  /** @type {Table | null} */
  const last = id ? await nullIfRefused(get(`/tables/${id}`)) : null;
  const isOver = last?.status === "cancelled" || (last?.setup.hands && last.status === "finished");
  if (last && !isOver) return enterTable(last);
  const [game] = await openGames();
  await (game ? goToTable(game.id) : newGame());
}

/** @param {string} id */
async function routeToTable(id) {
  const preview = await nullIfRefused(get(`/tables/${id}/preview`));
  if (preview?.seated) return goToTable(id);
  if (preview?.open) return showInvitation(id, preview);
  if (!preview) {
    return showNoSeat(
      _("No table here"),
      _("The link may be cut short, or its table may be long gone."),
    );
  }
  if (preview.status === "playing") {
    const text = _(
      "Both seats are taken. If one of them is yours, open it in the browser that you played in.",
    );
    const signIn = html`<a href="/account?next=/t/${id}">${_("Sign in")}</a>`;
    return showNoSeat(_("This table is full"), text, signIn);
  }
  const title =
    preview.status === "finished" ? _("This game is over") : _("This table was called off");
  showNoSeat(title, _("Ask your friend for a new link, or host a table from the Play menu."));
}

/**
 * @param {string} id
 * @param {Preview} preview
 */
function showInvitation(id, { host, host_kind: kind, rules, move_seconds: seconds }) {
  /** @param {Record<string, string>} fields */
  async function sitDown({ name = "", code }) {
    const { player } = state.site;
    if (!player) await createGuest(name.trim(), code);
    else await rename(name);
    await takeSeat(post(`/tables/${id}/join`)).catch((error) =>
      error.code === "full" ? routeToTable(id) : showError(error),
    );
  }

  const values = { name: shortName(host) };
  const title =
    kind === "guest"
      ? _("{name} (guest) invites you to play", values)
      : _("{name} invites you to play", values);
  showPanel(title, tableTerms(rules, seconds, state.site.presets), () =>
    form(_("Sit down"), sitDown, [nameField(), needsEntryCode() ? codeField() : ""]),
  );
}

/** A button, not the page's loading, uses up the link: a chat app may load it for a preview. */
function showHandoff(/** @type {string} */ code) {
  async function redeem() {
    await post("/handoffs/redeem", { code });
    location.replace("/");
  }
  const text = _("Bring your games from your other device to this one. The link works once.");
  showPanel(
    _("Continue here"),
    text,
    () =>
      html`${form(_("Continue on this device"), redeem)} <a href="/">${_("Just play Hank")}</a>`,
  );
}

/** @param {() => Promise<void>} start */
function showCodeForm(start) {
  /** @param {Record<string, string>} fields */
  const enterWith = ({ code }) => createGuest("", code).then(start);
  showPanel(
    _("Members only"),
    _("Enter the code that your host gave you."),
    () =>
      html`${form(_("Come in"), enterWith, codeField())}
        <a href="/account">${_("Sign in instead")}</a>`,
  );
}

const codeField = () => textField(_("Entry code"), "code", "", { required: true });

/** @type {(title: string, text: string, otherWay?: unknown) => void} */
const showNoSeat = (title, text, otherWay) =>
  showPanel(
    title,
    text,
    () => html`<a class="button primary" href="/">${_("Play Hank")}</a> ${otherWay}`,
  );

/** @type {(title: string, text: string, rest: () => unknown) => void} */
const showPanel = (title, text, rest) =>
  update({
    entryPanel: {
      title,
      body: () =>
        html`<p>${text}</p>
          ${rest()}`,
    },
  });

/**
 * The response, or null if there is no such table for this player.
 * @type {<T>(request: Promise<T>) => Promise<T | null>}
 */
const nullIfRefused = (request) =>
  request.catch((error) => ([403, 404].includes(error.status) ? null : Promise.reject(error)));
