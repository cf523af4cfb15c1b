import { el } from "./dom.js";
import { gettext } from "./i18n.js";

/** Goes after a guest's name, and outside it, so that no name can hide or imitate it. */
export function guestMark() {
  return [" ", el("small", { class: "guest-mark" }, gettext("guest"))];
}
