import { isDark, onThemeChange, toggleTheme } from "./theme.js";

const toggle = document.getElementById("theme-toggle");
const showTheme = () => toggle?.setAttribute("aria-pressed", String(isDark()));

toggle?.addEventListener("click", toggleTheme);
onThemeChange(showTheme);
showTheme();
