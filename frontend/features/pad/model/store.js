/** The pad in this browser's storage, which every tab shares, and undoing a change to it. */

import { _ } from "../../../lib/i18n.js";
import { isUnsaved, onStoredElsewhere, readStored, writeStored } from "../../../lib/storage.js";
import { BLANK, isSame } from "./format.js";
import { state, update } from "./state.js";

/** @import { Game, Pad } from "./format.js" */

// It is the device's, so signing out leaves it.
const NAME = "device.pad";
const UNDO_NAME = "device.pad-undo";
const MOST_UNDOS = 30;

/** As this tab last saw it. @type {Pad} */
export let pad = readStored(NAME) ?? BLANK;
/** @type {Pad[]} */
let earlier = storedEarlier();

/** They hold only for the pad that they led to. */
function storedEarlier() {
  const stored = readStored(UNDO_NAME);
  return isSame(stored?.pad, pad) ? stored.earlier : [];
}

/** @param {Pad[]} pads */
function setEarlier(pads) {
  earlier = pads.slice(-MOST_UNDOS);
  writeStored(UNDO_NAME, { pad, earlier });
}

/** For whatever is shown only while there is one. */
export const currentGame = () => /** @type {Game} */ (pad.game);

export const isSaved = () => !isUnsaved(NAME);
export const canUndo = () => earlier.length > 0;

/** @param {Pad} changed */
export function save(changed) {
  const before = pad;
  if (!write(changed)) return;
  if (before.game) setEarlier([...earlier, before]);
  update({ dialog: null, problem: "" });
}

export function undo() {
  const before = earlier.at(-1);
  if (!before || !write(before)) return;
  setEarlier(earlier.slice(0, -1));
  update({ problem: "" });
}

/** Never over a change that this tab has yet to hear of. @param {Pad} changed */
function write(changed) {
  if (catchUp()) {
    update({ problem: changedElsewhere() });
    return false;
  }
  writeStored(NAME, (pad = changed));
  return true;
}

/** Whether another tab had changed the pad. */
function catchUp() {
  const stored = readStored(NAME) ?? BLANK;
  if (isSame(stored, pad)) return false;
  const mayStayOpen = state.dialog?.addsHand && stored.game?.id === pad.game?.id;
  [pad, earlier] = [stored, []];
  update(state.dialog && !mayStayOpen ? { dialog: null, problem: changedElsewhere() } : {});
  return true;
}

const changedElsewhere = () =>
  _("The pad was changed in another tab. Look it over, and try again.");

onStoredElsewhere(NAME, catchUp);
// A page that was frozen or left has missed those events.
document.addEventListener("visibilitychange", catchUp);
