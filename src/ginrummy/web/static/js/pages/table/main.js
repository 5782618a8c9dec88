/** The table page starts here. */

import { ignoreSecondTaps } from "../../table/input/double-tap.js";
import { pressKey } from "../../table/input/keyboard.js";
import { keepTime } from "../../table/model/clock.js";
import { drawWith, update } from "../../table/model/state.js";
import { drawPage } from "../../table/view/page.js";
import { arrive } from "./router.js";

drawWith(drawPage);
addEventListener("keydown", pressKey);
addEventListener("resize", () => update());
ignoreSecondTaps();
keepTime();
arrive();
