/** The link to a waiting match, to copy or to scan. */

import { el, withNodes } from "../../site/dom.js";
import { api } from "../../site/http.js";
import { gettext } from "../../site/i18n.js";
import { toast } from "../../site/toast.js";
import { copyField } from "../clipboard.js";

const SCAN = gettext("Or let someone across the table scan this with their phone.");
// Translators: option is what to add to the command that starts the server.
const LOCAL = gettext("This link opens only on this computer. For a phone, serve with %(option)s");

/**
 * @param {import("../shell.js").Shell} shell
 * @returns {(shown: boolean) => void}
 */
export function invitation(shell) {
  const link = /** @type {HTMLInputElement} */ (shell.slot("link"));
  let asked = false;
  link.value = location.origin + location.pathname;
  link.addEventListener("focus", () => link.select());
  shell.slot("copy").addEventListener("click", () => copyField(link));

  async function fetchCode() {
    asked = true;
    const { url, qr, local } = await api("GET", `matches/${shell.present.match.id}/invite`);
    link.value = url;
    shell.slot("qr").setAttribute("src", qr);
    const caption = local
      ? withNodes(LOCAL, { option: el("code", null, "--host 0.0.0.0") })
      : [SCAN];
    shell.slot("qr-caption").replaceChildren(...caption);
    shell.slot("code").hidden = false;
  }

  return (shown) => {
    shell.slot("invite").hidden = !shown;
    if (shown && !asked) fetchCode().catch((error) => toast(error.message));
  };
}
