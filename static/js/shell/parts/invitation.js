/** The link to a waiting match, to copy or to scan. */

import { api } from "../../site/http.js";
import { toast } from "../../site/toast.js";

const SCAN = "Or let someone across the table scan this with their phone.";
const LOCAL =
  "This link opens only on this computer. For a phone to scan it, start Siegehall with --host 0.0.0.0.";

/**
 * @param {import("../shell.js").Shell} shell
 * @returns {(shown: boolean) => void}
 */
export function invitation(shell) {
  const link = /** @type {HTMLInputElement} */ (shell.slot("link"));
  let asked = false;
  link.value = location.origin + location.pathname;
  link.addEventListener("focus", () => link.select());
  shell.slot("copy").addEventListener("click", async () => {
    link.select();
    // The clipboard API is missing over plain HTTP, which is how a home network serves the site.
    if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
    else document.execCommand("copy");
    toast("Link copied.");
  });

  async function fetchCode() {
    asked = true;
    const { url, qr, local } = await api("GET", `matches/${shell.present.match.id}/invite`);
    link.value = url;
    shell.slot("qr").setAttribute("src", qr);
    shell.slot("qr-caption").textContent = local ? LOCAL : SCAN;
    shell.slot("code").hidden = false;
  }

  return (shown) => {
    shell.slot("invite").hidden = !shown;
    if (shown && !asked) fetchCode().catch((error) => toast(error.message));
  };
}
