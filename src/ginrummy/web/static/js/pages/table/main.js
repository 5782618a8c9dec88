/** The table page starts here. */

import { drawPage } from "../../table/view/page.js";
import { arrive } from "./router.js";
import { keepTime } from "../../table/model/clock.js";
import { pressKey } from "../../table/input/keyboard.js";
import { drawWith, update } from "../../table/model/state.js";
import { ignoreSecondTaps } from "../../table/input/double-tap.js";

drawWith(drawPage);
addEventListener("keydown", pressKey);
addEventListener("resize", () => update());
ignoreSecondTaps();
keepTime();
arrive();
