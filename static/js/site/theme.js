import { setPref } from "./prefs.js";

const system = matchMedia("(prefers-color-scheme: dark)");
const root = document.documentElement;

export function isDark() {
  return root.dataset.theme ? root.dataset.theme === "dark" : system.matches;
}

/** Switch between light and dark, and remember the choice. */
export function toggleTheme() {
  const theme = isDark() ? "light" : "dark";
  root.dataset.theme = theme;
  setPref("theme", theme);
}

/**
 * Call `listener` when the theme may have changed, by the toggle or by the system.
 * @param {() => void} listener
 * @returns {() => void} Stops listening.
 */
export function onThemeChange(listener) {
  const observer = new MutationObserver(() => listener());
  observer.observe(root, { attributeFilter: ["data-theme"] });
  system.addEventListener("change", listener);
  return () => {
    observer.disconnect();
    system.removeEventListener("change", listener);
  };
}
