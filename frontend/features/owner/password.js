import { _ } from "../../lib/i18n.js";
import { currentPassword, form } from "../../pages/form.js";

/**
 * A form that ends by asking for the owner's password, which is sent as `password`.
 * @param {import("../../pages/form.js").Form} asked
 */
export const passwordForm = ({ fields = [], ...rest }) =>
  form({ ...rest, fields: [...fields, currentPassword(_("Your password"))] });
