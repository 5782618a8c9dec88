/** The dialogs that a reload, or Forward, opens again. A question is never asked twice. */

import { openChat } from "../dialogs/chat.js";
import {
  openChallenge,
  openClub,
  openHosting,
  openInvitation,
  openJoining,
  openLearn,
  openPlayMenu,
  openSettings,
} from "../dialogs/on-demand.js";
import { openScoreSheet } from "../dialogs/score-sheet.js";
import { openThisHand } from "../dialogs/this-hand.js";
import { state } from "../model/state.js";

/** @import { SavedDialog } from "../model/history-entries.js" */

/** @param {SavedDialog} dialog */
export async function reopen({ id, draft }) {
  const { site, table, dialog } = state;
  if (!site?.player) return;
  if (id === "menu") await openPlayMenu();
  if (id === "learn") await openLearn();
  if (id === "club") await openClub();
  if (id === "challenge") await openChallenge(draft);
  if (id === "settings") await openSettings();
  if (id === "host") await openHosting(draft);
  if (id === "join") await openJoining(draft);
  if (id === "house-rules") dialog?.openChild?.();
  if (id === "invitation" && table?.status === "waiting") await openInvitation(table);
  if (table?.status !== "playing" && table?.status !== "finished") return;
  if (id === "score-sheet") openScoreSheet();
  if (id === "this-hand") openThisHand();
  if (id === "chat") openChat();
}
