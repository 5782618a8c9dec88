/** @type {Hooks.EveryPage} */
export default {
  accountAddress: (mode, next) =>
    `/account?${mode === "sign-up" ? "new&" : ""}next=${encodeURIComponent(next)}`,
};
