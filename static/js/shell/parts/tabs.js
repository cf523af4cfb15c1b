/** The sheet that holds the tabs (moves, chat, analysis): beside the board where there is room, or else behind a button. */

import { el } from "../../site/dom.js";

/** @import { Shell } from "../shell.js" */

/** @param {Shell} shell @param {boolean} open */
function setSheet(shell, open) {
  shell.slot("sheet").classList.toggle("open", open);
  shell.slot("menu").ariaExpanded = String(open);
}

/** @param {Shell} shell */
export function closeSheet(shell) {
  setSheet(shell, false);
}

/** @param {Shell} shell */
export function sheet(shell) {
  const menu = shell.slot("menu");
  const strip = shell.slot("tabs");
  menu.addEventListener("click", () => {
    setSheet(shell, menu.ariaExpanded !== "true");
    // The sheet is many tab stops away from its button.
    /** @type {HTMLElement} */ (strip.querySelector('[aria-selected="true"]')).focus();
  });
  shell.slot("stage").addEventListener("pointerdown", () => closeSheet(shell));
  shell.slot("sheet").addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    closeSheet(shell);
    menu.focus();
  });

  strip.addEventListener("keydown", (event) => {
    const direction = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const tabs = [...strip.querySelectorAll("button")];
    if (!direction || tabs.length < 2) return;
    event.preventDefault();
    const current = tabs.findIndex((tab) => tab.ariaSelected === "true");
    const next = tabs.at((current + direction) % tabs.length);
    next?.click();
    next?.focus();
  });
}

/**
 * Adds a tab to the sheet. The first one added starts selected.
 * @param {Shell} shell
 * @param {string} name Unique, and fit for an id.
 * @param {string} label
 * @returns {{tab: HTMLButtonElement, panel: HTMLElement}}
 */
export function addTab(shell, name, label) {
  const [strip, panels] = [shell.slot("tabs"), shell.slot("tab-panels")];
  const ids = { tab: `tab-${name}`, panel: `panel-${name}` };
  const panel = el("div", { id: ids.panel, role: "tabpanel", "aria-labelledby": ids.tab });
  const tab = el(
    "button",
    { id: ids.tab, type: "button", role: "tab", "aria-controls": ids.panel },
    label,
  );

  /** @param {Element | null} chosen */
  function select(chosen) {
    strip.querySelectorAll("button").forEach((each, n) => {
      each.ariaSelected = String(each === chosen);
      each.tabIndex = each === chosen ? 0 : -1;
      panels.children[n].toggleAttribute("hidden", each !== chosen);
    });
  }

  tab.addEventListener("click", () => select(tab));
  strip.append(tab);
  panels.append(panel);
  select(strip.querySelector('[aria-selected="true"]') ?? tab);
  return { tab, panel };
}
