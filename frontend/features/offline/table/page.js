/** The table page of the static copy, whose games are played on this device. */

import { addHooks } from "../../../lib/hooks.js";
import { element } from "../../../lib/html.js";
import { _, LANGUAGE } from "../../../lib/i18n.js";
import { readStored } from "../../../lib/storage.js";
import { onChoicesChange } from "../../../net/settings.js";
import { enterTable, playHank, startTutorial } from "../../../table/actions/games.js";
import { openFromAddress } from "../../../table/dialogs/on-demand.js";
import { backend } from "../../../table/model/backend.js";
import { writeEntry } from "../../../table/model/history-entries.js";
import { state, update } from "../../../table/model/state.js";
import { COPY, HAS_SITE } from "../device.js";
import { tooOld } from "../keeping/status.js";
import { wantedLanguage } from "../language.js";
import { canRunPython } from "../python.js";
import { deviceBackend } from "./backend.js";
import extras from "./extras.js";
import { showCannotPlay, showFailure, showLoading } from "./panels.js";
import { noteArrival, watchSite } from "./site.js";

const PATH = location.pathname;
// A stored game is on screen by then, and the panel would only flash.
const LOADING_AFTER_MS = 200;

let query = new URLSearchParams(location.search);
let hasJustArrived =
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]
    ?.type === "navigate";

const about = element("script#site");
about.remove();
update({ site: JSON.parse(about.textContent) });
Object.assign(backend, deviceBackend);
addHooks({ offline: extras });
writeEntry("replace", { address: PATH });
if (hasJustArrived) noteArrival(query);
if (HAS_SITE) watchSite();

let language = wantedLanguage(state.site.languages);
onChoicesChange(() => {
  const before = language;
  language = wantedLanguage(state.site.languages);
  if (language !== before && language !== LANGUAGE) location.replace(`../${language}/`);
});

export async function show() {
  // A notice has led to one of the site's tables.
  if (location.pathname !== PATH) return location.reload();
  if (!canRunPython()) return showCannotPlay(tooOld());
  if (!COPY?.runtime) return showCannotPlay(_("Whoever runs this site hasn’t set this up yet."));
  const id = query.get("game") ?? state.latest?.id ?? backend.recall("table");
  const timer = setTimeout(() => state.latest || showLoading(), LOADING_AFTER_MS);
  try {
    await (query.has("tutorial") ? startTutorial() : resume(id));
    openFromAddress(query);
  } catch (error) {
    showFailure(error, id);
  } finally {
    clearTimeout(timer);
    [query, hasJustArrived] = [new URLSearchParams(), false];
  }
}

/** A reload shows whatever was on screen, but whoever arrives wants a game to play. @param {string} [id] */
async function resume(id) {
  const last = id && (await backend.get(`/tables/${id}`).catch(unlessItMatters));
  const isWanted = last && (last.status === "playing" || (last.view.final && !hasJustArrived));
  await (isWanted ? enterTable(last) : playHank());
}

/** Only the loss of a game that was under way is worth telling. @param {{ code: string }} error */
const unlessItMatters = (error) =>
  error.code === "not-found" && !readStored("playing-on-device") ? null : Promise.reject(error);
