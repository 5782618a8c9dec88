import { update } from "../../table/model/state.js";

/** @type {Hooks.Menus} */
export default {
  inSettings(setNote) {
    /** @type {(() => unknown) | undefined} */
    let part;
    // Offline, the switch is left out: it needs the server, and the other settings don't.
    import("./setting.js").then(
      ({ notificationSwitch }) => {
        part = notificationSwitch(setNote);
        update();
      },
      () => {},
    );
    return () => part?.();
  },
};
