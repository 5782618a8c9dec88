/** Choosing Hank's level, from his seat. */

import { html } from "../../lib/html.js";
import { _ } from "../../lib/i18n.js";
import { hankAtLevel, levelName } from "../../lib/labels.js";
import { changeSettings, settings } from "../../net/settings.js";
import { newGame } from "../actions/games.js";
import { hasMoved } from "../model/history.js";
import { runAction, state, update } from "../model/state.js";
import { ask, closeDialog, openDialog } from "../widgets/dialog.js";

/** @type {Record<string, string>} */
const ABOUT = {
  beginner: _("Soon forgets the discards, and knocks as soon as he can."),
  casual: _("Remembers the last few turns, and knocks too soon."),
  strong: _("Remembers most of the hand, and seldom slips."),
  expert: _("Forgets nothing, and plays his very best."),
};

export function openLevels() {
  const body = () => html`<div class="levels">${state.site.levels.map(levelButton)}</div>`;
  openDialog({ id: "level", title: _("Hank’s level"), body, wide: true });
}

/** @param {string} level */
function levelButton(level) {
  const isPlayed = level === state.latest?.setup.level;
  const when = isPlayed ? _("This game") : level === settings().level ? _("Next game") : "";
  return html`<button aria-current=${isPlayed} @click=${() => choose(level)}>
    <b>${levelName(level)}</b> <i>${when}</i> <small>${ABOUT[level]}</small>
  </button>`;
}

/** A table keeps its level, so another one takes a new deal. @param {string} level */
function choose(level) {
  const table = state.latest;
  const keep = () => changeSettings({ level });
  function play() {
    keep();
    return newGame();
  }
  function playLater() {
    keep();
    const remark = _("From the next game, my level is {level}.", { level: levelName(level) });
    update({ remark, hint: null });
  }

  if (table?.status === "playing" && level === table.setup.level) {
    keep();
    closeDialog();
  } else if (table?.status === "playing" && hasMoved(table)) {
    ask(
      _("Play {hank} now?", { hank: hankAtLevel(level) }),
      _("If you start a new game, this one waits for you in the Play menu."),
      [
        { label: _("New game now"), press: play },
        { label: _("From the next game"), press: playLater },
      ],
    );
  } else runAction(play);
}
