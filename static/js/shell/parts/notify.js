/** Browser notifications, for whoever has asked for them. The lobby uses these too. */

import { gettext } from "../../site/i18n.js";
import { getPref, setPref } from "../../site/prefs.js";
import { toast } from "../../site/toast.js";

const POSSIBLE = isSecureContext && "Notification" in window;

const wanted = () => POSSIBLE && Notification.permission === "granted" && getPref("notify", false);

/**
 * Tells someone who is not looking at this page. It replaces any earlier one for the match.
 * @param {string} title
 * @param {string} body
 * @param {string} matchId A click leads to this match.
 */
export function notify(title, body, matchId) {
  if (!wanted() || document.hasFocus()) return;
  const path = `/matches/${matchId}`;
  try {
    const shown = new Notification(title, { body, tag: matchId });
    addEventListener("focus", () => shown.close(), { once: true });
    shown.onclick = () => {
      window.focus();
      if (location.pathname !== path) location.assign(path);
    };
  } catch {
    // Chrome on Android grants the permission, but shows only a service worker's notifications.
  }
}

/**
 * Makes a toggle button the switch. The browser is asked only when it is pressed.
 * @param {HTMLElement} toggle
 */
export function notifySwitch(toggle) {
  toggle.ariaPressed = String(wanted());
  toggle.addEventListener("click", async () => {
    const asking = !wanted();
    setPref("notify", asking && (await Notification.requestPermission()) === "granted");
    toggle.ariaPressed = String(wanted());
    if (wanted())
      toast(gettext("While this site is open in a tab, you will be told when you are wanted."));
    else
      toast(
        asking
          ? gettext("Your browser blocks notifications from this site.")
          : gettext("Notifications are off."),
      );
  });
  return {
    /** @param {boolean} useful */
    show(useful) {
      toggle.hidden = !(useful && POSSIBLE);
    },
  };
}
