/** The table page starts here. */

import { drawPage } from "../draw/page.js";
import { arrive } from "./arrival.js";
import { keepTime } from "./clock.js";
import { pressKey } from "./keys.js";
import { drawWith, update } from "./state.js";
import { ignoreSecondTaps } from "./taps.js";

drawWith(drawPage);
addEventListener("keydown", pressKey);
addEventListener("resize", () => update());
ignoreSecondTaps();
keepTime();
arrive();
