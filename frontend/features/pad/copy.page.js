/** The score pad in the static copy, without the site's frame, which needs a server. */

import { addHooks } from "../../lib/hooks.js";
import "../../net/settings.js"; // It colours the deck as the player likes it.
import "../../pages/site-map.js";
import features from "../../features/*/hooks.js";
import { openPad } from "./view/page.js";

addHooks(features);
openPad();
