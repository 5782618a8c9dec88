/** The score pad, on the site. */

import { addHooks } from "../../lib/hooks.js";
import "../../pages/frame.page.js";
import features from "../../features/*/page-hooks.js";
import { takeUpLink } from "./model/linked.js";
import { openPad } from "./view/page.js";

addHooks(features);
takeUpLink().then(openPad);
