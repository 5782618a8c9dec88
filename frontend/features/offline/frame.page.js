/**
 * Runs on the static copy's guide, in place of pages/frame.page.js, which needs a server.
 * @standalone so that none of the code that talks to one comes with it
 */

import { showLook } from "../../lib/deck.js";
import { onStoredElsewhere, readStored } from "../../lib/storage.js";
import "../../pages/site-map.js";

const followSettings = () => showLook(readStored("settings") ?? {});

onStoredElsewhere("settings", followSettings);
addEventListener("pageshow", followSettings);
followSettings();
