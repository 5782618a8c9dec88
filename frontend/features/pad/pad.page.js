/** The score pad, on the site. */

import "../../pages/frame.page.js";
import { openPad } from "./view/page.js";

openPad();
