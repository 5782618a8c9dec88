/** Whenever the site answers: fetch its latest release, and send it the finished games. */

import { listen } from "../../net/connection.js";
import { HAS_SITE, wantsKeeping } from "./device.js";
import { refreshKeeping } from "./keeping/status.js";
import { sendFinished } from "./sending.js";

function catchUp() {
  if (wantsKeeping()) refreshKeeping();
  if (HAS_SITE) sendFinished();
}

listen({ onStatus: (connected) => connected && catchUp() });
addEventListener("online", catchUp);
catchUp();
