/** From an address to a table: the front page, an invitation, or a link from another device. */

import { alertText } from "../../feed/alerts.js";
import { firstAnswer } from "../../lib/hooks.js";
import { html, link } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { readStored } from "../../lib/storage.js";
import { ApiError, get, post } from "../../net/api.js";
import { listen } from "../../net/connection.js";
import { codeInAddress, entryCode, isOutsider, keepEntryCode } from "../../net/entry-code.js";
import { isUnderWay } from "../../net/games-at-stake.js";
import {
  forgetPlayer,
  onSessionChangedElsewhere,
  readSite,
  requireCookie,
  wasSignedOut,
} from "../../net/session.js";
import {
  isLanguageOutdated,
  onChoicesChange,
  resetSettings,
  settings,
  syncSettings,
} from "../../net/settings.js";
import { confirmLeaving, enterTable, goToTable, newGame, startTutorial } from "../actions/games.js";
import { openChat } from "../dialogs/chat.js";
import { openFromAddress, openMenu } from "../dialogs/on-demand.js";
import { openScoreSheet } from "../dialogs/score-sheet.js";
import { openThisHand } from "../dialogs/this-hand.js";
import { navigate, route, startNavigation } from "../model/navigation.js";
import { state, update } from "../model/state.js";
import { reloadPage } from "../widgets/dialog.js";
import { form, textField } from "../widgets/fields.js";
import { createGuest, createGuestFromLink, takeCodeFromAddress } from "./guest.js";
import { mayHaveLeftGamesInSafari, showHandoff, showHomeScreenWelcome } from "./handoff.js";
import { showInvitation, showNoSeat } from "./invitation.js";
import { showDamaged, showPanel, signInLink } from "./panels.js";

/** @import { SavedDialog } from "../model/history-entries.js" */

const RETRY_MS = 3000;

let retryTimer = 0;

export function startRouter() {
  listen({ onRefused: route });
  onSessionChangedElsewhere((isSomeoneElse) => (isSomeoneElse ? navigate("/") : route()));
  onChoicesChange((player) => update(player && { site: { ...state.site, player } }));
  onChoicesChange((player) => player && isLanguageOutdated() && location.reload());
  // A link that differs from the address only in its fragment loads no page.
  addEventListener("hashchange", () => (codeInAddress() || isHandoffAddress()) && route());
  startNavigation({ show, reopen, confirmLeaving });
}

/** After a reload, or Forward. A question has no id, so it is never asked twice. @param {SavedDialog} dialog */
async function reopen({ id, draft }) {
  const { site, table, dialog } = state;
  if (!(table || site?.player) || !id) return;
  const ofGame = { "score-sheet": openScoreSheet, "this-hand": openThisHand, chat: openChat }[id];
  if (id === "house-rules") dialog?.openChild?.();
  else if (!ofGame) await openMenu(id, draft);
  else if (table?.status === "playing" || table?.status === "finished") ofGame();
}

const isHandoffAddress = () => location.pathname.startsWith("/continue/");

async function show() {
  const instead = firstAnswer("showPage");
  if (instead) return instead;
  clearTimeout(retryTimer);
  try {
    await syncSettings(async () => {
      const site = await readSite();
      update({ site });
      return site.player && { player: site.player, settings: site.settings };
    });
    takeCodeFromAddress();
    const [, kind, key] = location.pathname.split("/");
    if (isHandoffAddress()) await showHandoff(key || location.hash.slice(1));
    else if (!state.site.player && wasSignedOut()) showSignedOut(key);
    else if (kind === "t") await routeToTable(key);
    else if (mayHaveLeftGamesInSafari()) showHomeScreenWelcome();
    else await routeFromHome();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    showFailure(error);
  }
}

function routeFromHome() {
  const query = new URLSearchParams(location.search);
  if (query.has("open")) {
    const start = state.site.player ? resume : newGame;
    return enter(() => start().then(() => openFromAddress(query)));
  }
  return (
    firstAnswer("route", query, enter) ?? enter(query.has("tutorial") ? startTutorial : undefined)
  );
}

/** @param {() => Promise<void>} [open] by default the game that the player left, or a new one */
async function enter(open) {
  const isNew = !state.site.player;
  const start = open ?? (isNew ? newGame : resume);
  if (isNew && !(await createGuestFromLink())) return showCodeForm(start);
  await start().catch(async (error) => {
    // Asking beforehand would cost every first visitor a round trip.
    if (isNew) await requireCookie();
    throw error;
  });
}

async function resume() {
  const id = readStored("table");
  /** @type {Api.Table | null} */
  const last = id ? await nullIfRefused(get(`/tables/${id}`)) : null;
  // A finished table is worth going back to only for its "Play again".
  const isOver =
    last?.status === "finished" &&
    last.setup.opponent === "bot" &&
    !last.setup.allows.includes("rematch");
  if (last && last.status !== "cancelled" && !isOver) return enterTable(last);
  const { tables } = await get("/me/tables");
  const underWay = tables.filter(isUnderWay);
  const game =
    underWay.find(({ seconds_left: left }) => left !== null) ??
    underWay.find(({ status }) => status === "playing") ??
    underWay[0] ??
    tables.find(({ seating, setup }) => seating === "hank" && setup.level === settings().level);
  await (game ? goToTable(game.id) : newGame());
}

/** @param {string} id */
async function routeToTable(id) {
  const isLastTable = state.site.player && id === readStored("table");
  const table = isLastTable && (await nullIfRefused(get(`/tables/${id}`)));
  if (table) return enterTable(table);
  const preview = await previewOf(id);
  if (preview?.seated) await goToTable(id);
  else if (preview?.open) showInvitation(preview);
  else showNoSeat(id, preview);
}

/** @param {string} [id] of the table in the address */
function showSignedOut(id) {
  async function startAfresh() {
    const isInvited = id && (isOutsider(state.site) || (await previewOf(id))?.open);
    forgetPlayer();
    resetSettings();
    await (id && !isInvited ? navigate("/") : route());
  }
  const why = state.site.signed_out;
  showPanel(
    _("You were signed out"),
    why ? alertText(why) : _("If you have an account, sign in to go on with its games."),
    () =>
      html`${signInLink(_("Sign in"), "button primary")}
      ${form(_("Play as a new guest"), startAfresh, "", "")}`,
  );
}

/** @param {() => Promise<void>} start */
function showCodeForm(start) {
  /** @param {Record<string, string>} fields */
  const enterWith = ({ code }) => createGuest("", code).then(start);
  const field = () => textField(_("Entry code"), "code", "", { required: true });
  showPanel(
    _("Members only"),
    _("Whoever runs this site can give you the entry code."),
    () => html`${form(_("Come in"), enterWith, field())} ${signInLink(_("Sign in instead"))}`,
  );
}

/** @param {ApiError} error */
function showFailure({ code, message, isTransient }) {
  if (code === "entry-code") {
    keepEntryCode(null);
    return showCodeForm(route);
  }
  if (code === "banned" || code === "no-cookie") update({ site: { ...state.site, player: null } });
  if (code === "banned") return showPanel(_("You can’t play here"), message);
  if (code === "not-allowed" && state.site.player?.kind === "bot")
    return showPanel(_("You can’t play here"), message, () => link("/account", _("Your account")));
  if (code === "damaged") return showDamaged(message);
  if (isTransient) retryTimer = setTimeout(route, RETRY_MS);
  const title = code === "no-cookie" ? _("Cookies are blocked") : _("One moment");
  showPanel(title, message, () => (isTransient ? "" : form(_("Try again"), reloadPage)));
}

/** @param {string} id */
const previewOf = (id) =>
  nullIfRefused(
    isOutsider(state.site)
      ? post(`/tables/${id}/preview`, { code: entryCode() })
      : get(`/tables/${id}/preview`),
  );

/**
 * The response, or null if there is no such table for this player.
 * @type {<T>(request: Promise<T>) => Promise<T | null>}
 */
const nullIfRefused = (request) =>
  request.catch((error) =>
    ["not-seated", "not-found"].includes(error.code) ? null : Promise.reject(error),
  );
