/** From an address to a table: the front page, an invitation, or a link from another device. */

import { html } from "../../../vendor/lit-html.js";
import { shortName } from "../../lib/names.js";
import { recall } from "../../lib/storage.js";
import { ApiError, get, post } from "../../net/api.js";
import { followAccount } from "../../net/settings.js";
import {
  enter,
  goTo,
  newGame,
  openGames,
  startTutorial,
  takeSeat,
  waitElsewhere,
} from "../../table/actions/games.js";
import { nameField, rename } from "../../table/dialogs/guest-name.js";
import { terms } from "../../table/model/sentences.js";
import { explain, state, update } from "../../table/model/state.js";
import { form, textField } from "../../table/widgets/fields.js";

/** @import { Table } from "../../net/types.js" */

const RETRY_MS = 3000;
const query = new URLSearchParams(location.search);
let wasCodeRefused = false;

export async function arrive() {
  try {
    update({ site: await get("/site") });
    if (state.site.player?.kind === "account") await followAccount();
    const [, kind, key] = location.pathname.split("/");
    if (kind === "continue") offerHandoff(key);
    else if (kind === "t") await arriveAt(key);
    else await comeIn();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.passing) setTimeout(arrive, RETRY_MS);
    const again = form("Try again", () => location.reload());
    showDoor("One moment", error.message, error.passing ? () => "" : () => again);
    return;
  }
  const waiting = recall("waiting");
  if (waiting && state.site.player) waitElsewhere(waiting);
}

/** Land where the player left off, or in a new game. */
async function comeIn() {
  const isNew = !state.site.player;
  const start = query.has("tutorial") ? startTutorial : isNew ? newGame : resume;
  if (query.has("ranked")) {
    if (state.site.player?.kind === "account") return takeSeat("/ranked");
    return location.replace("/account?next=/%3Franked");
  }
  if (isNew && !(await admitByLink())) return askForCode(start);
  await start();
}

async function resume() {
  const id = recall("table");
  /** @type {Table | null} */
  const last = id ? await unlessRefused(get(`/tables/${id}`)) : null;
  const isSpent = last?.status === "cancelled" || (last?.setup.practice && last.view.result);
  if (last && !isSpent) return enter(last);
  const [game] = await openGames();
  await (game ? goTo(game.id) : newGame());
}

/** @param {string} id */
async function arriveAt(id) {
  const preview = await unlessRefused(get(`/tables/${id}/preview`));
  if (preview?.seated) return goTo(id);
  if (preview?.open) return invite(id, preview);
  if (!preview) {
    return turnAway("No table here", "The link may be cut short, or its table may be long gone.");
  }
  if (preview.status === "playing") {
    const own = "If one of them is yours, open it in the browser that you played in.";
    const signIn = html`<a href="/account?next=/t/${id}">Sign in</a>`;
    return turnAway("This table is full", `Both seats are taken. ${own}`, signIn);
  }
  const fate = preview.status === "finished" ? "This game is over" : "This table was called off";
  turnAway(fate, "Ask your friend for a new link, or host a table from the Play menu.");
}

/**
 * @param {string} id
 * @param {any} preview
 */
function invite(id, { host, host_kind: kind, rules, move_seconds: seconds }) {
  /** @param {Record<string, string>} fields */
  async function sitDown({ name = "", code }) {
    const { player } = state.site;
    if (!player) await admit(name.trim(), code ?? query.get("code"));
    else await rename(name);
    await takeSeat(`/tables/${id}/join`).catch((error) =>
      error.code === "full" ? arriveAt(id) : explain(error),
    );
  }

  const who = `${shortName(host)}${kind === "guest" ? " (guest)" : ""}`;
  showDoor(`${who} invites you to play`, terms(rules, seconds, state.site.presets), () => {
    const { player, members_only: membersOnly } = state.site;
    const needsCode = membersOnly && !player && (!query.has("code") || wasCodeRefused);
    return form("Sit down", sitDown, [nameField(), needsCode ? codeField() : ""]);
  });
}

/** A button, not the page's loading, spends the link: a chat app may load it for a preview. */
function offerHandoff(/** @type {string} */ code) {
  async function redeem() {
    await post("/handoffs/redeem", { code });
    location.replace("/");
  }
  const text = "Bring your games from your other device to this one. The link works once.";
  showDoor(
    "Continue here",
    text,
    () => html`${form("Continue on this device", redeem)} <a href="/">Just play Hank</a>`,
  );
}

/** @param {() => Promise<void>} start */
function askForCode(start) {
  /** @param {Record<string, string>} fields */
  const enterWith = ({ code }) => admit("", code).then(start);
  showDoor(
    "Members only",
    "Enter the code that your host gave you.",
    () => html`${form("Come in", enterWith, codeField())} <a href="/account">Sign in instead</a>`,
  );
}

/** Become a guest with what the address holds. False if that takes an entry code. */
async function admitByLink() {
  if (state.site.members_only && !query.has("code")) return false;
  try {
    await admit("", query.get("code"));
  } catch (error) {
    if (!wasCodeRefused) throw error;
  }
  return !wasCodeRefused;
}

/** @type {(name: string, code: string | null) => Promise<void>} */
async function admit(name, code) {
  try {
    const { player } = await post("/guests", { name: name || undefined, code: code ?? undefined });
    update({ site: { ...state.site, player } });
    forgetCode();
  } catch (error) {
    wasCodeRefused ||= error instanceof ApiError && error.code === "entry-code";
    throw error;
  }
}

/** The entry code has done its work, and shouldn't linger in the address bar. */
function forgetCode() {
  const address = new URL(location.href);
  address.searchParams.delete("code");
  history.replaceState(null, "", address);
}

const codeField = () => textField("Entry code", "code", "", { required: true });

/** @type {(title: string, text: string, otherWay?: unknown) => void} */
const turnAway = (title, text, otherWay) =>
  showDoor(title, text, () => html`<a class="button primary" href="/">Play Hank</a> ${otherWay}`);

/** @type {(title: string, text: string, rest: () => unknown) => void} */
const showDoor = (title, text, rest) =>
  update({
    door: {
      title,
      body: () =>
        html`<p>${text}</p>
          ${rest()}`,
    },
  });

/** The answer, or null if there is no such table for this player. @param {Promise<any>} request */
const unlessRefused = (request) =>
  request.catch((error) => ([403, 404].includes(error.status) ? null : Promise.reject(error)));
