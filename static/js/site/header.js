import { gettext } from "./i18n.js";
import { getPref, SETUPS_KEY } from "./prefs.js";
import { isDark, onThemeChange, toggleTheme } from "./theme.js";
import { reportTimeZone } from "./time-zone.js";
import { toast } from "./toast.js";

const toggle = document.getElementById("theme-toggle");
const showTheme = () => toggle?.setAttribute("aria-pressed", String(isDark()));

toggle?.setAttribute("title", gettext("Light or dark"));
toggle?.addEventListener("click", toggleTheme);
onThemeChange(showTheme);
showTheme();

// Notices rendered by the server are shown again as a toast, to be announced and then expire.
const notices = [...document.querySelectorAll("#toasts .toast")];
if (notices.length) toast(notices.map((notice) => notice.textContent).join(" "));

reportTimeZone();
if (getPref(SETUPS_KEY, []).length) {
  import("./setup-store.js").then((store) => store.moveSetupsToAccount());
}
