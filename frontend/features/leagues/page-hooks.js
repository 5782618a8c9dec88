/** @type {Hooks.Pages} */
export default {
  inTournaments: async (player) => (await import("./own-leagues.js")).ownLeagues(player),
};
