import { el } from "./dom.js";

const TOAST_MS = 4500;
const READING_MS_A_CHARACTER = 90;
const ANNOUNCEMENTS_KEPT = 5;

let timer = 0;

/**
 * Show a short notice, in place of the last one. Screen readers speak it too.
 * @param {string} text
 */
export function toast(text) {
  const tray = document.getElementById("toasts");
  tray?.replaceChildren(el("p", { class: "toast" }, text));
  clearTimeout(timer);
  const shownFor = Math.max(TOAST_MS, text.length * READING_MS_A_CHARACTER);
  timer = window.setTimeout(() => tray?.replaceChildren(), shownFor);
}

/**
 * Tell screen readers alone.
 * @param {string} text
 */
export function announce(text) {
  const log = document.getElementById("announcer");
  log?.append(el("p", null, text));
  if (log && log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
