// The tabs of the results: standings, pairings, and the format's crosstable or bracket.

import { setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { bracket } from "./bracket.js";
import { crosstable } from "./crosstable.js";
import { byId } from "./live.js";
import { pairings } from "./pairings.js";
import { standings } from "./standings.js";

/** @import { State } from "./types.js" */

const VIEWS = [
  { name: "bracket", title: gettext("Bracket"), make: bracket, formats: ["knockout"] },
  {
    name: "standings",
    title: gettext("Standings"),
    unstarted: gettext("Players"),
    make: standings,
  },
  { name: "pairings", title: gettext("Pairings"), make: pairings },
  {
    name: "crosstable",
    title: gettext("Crosstable"),
    make: crosstable,
    formats: ["swiss", "round_robin"],
  },
];
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** @returns {(state: State) => void} */
export function tabs() {
  let chosen = "";
  const views = VIEWS.map((view) => {
    const { name, make } = view;
    const [id, panelId] = [`tab-${name}`, `view-${name}`];
    const onclick = () => choose(name);
    const tab = el("button", {
      id,
      type: "button",
      role: "tab",
      "aria-controls": panelId,
      onclick,
    });
    const heading = el("h2");
    const panel = el("section", { id: panelId, role: "tabpanel", "aria-labelledby": id }, heading);
    byId("tabs").append(tab);
    byId("views").append(panel);
    return { ...view, tab, heading, panel, show: make(panel) };
  });
  const offered = () => views.filter(({ tab }) => !tab.hidden);

  /** The other panels are hidden by a class, since printing shows them. @param {string} name */
  function choose(name) {
    chosen = name;
    const active = offered().find((view) => view.name === name) ?? offered()[0];
    for (const view of views) {
      view.tab.ariaSelected = String(view === active);
      view.tab.tabIndex = view === active ? 0 : -1;
      view.panel.classList.toggle("off-page", view !== active);
    }
  }

  byId("tabs").addEventListener("keydown", ({ key, target }) => {
    if (!(key in ARROWS)) return;
    const all = offered();
    const next = all.at((all.findIndex(({ tab }) => tab === target) + ARROWS[key]) % all.length);
    next?.tab.click();
    next?.tab.focus();
  });

  return (state) => {
    const { format, round, started_at } = state.facts;
    for (const { name, title, unstarted, formats, tab, heading, panel, show } of views) {
      for (const node of [tab, heading]) setText(node, started_at ? title : (unstarted ?? title));
      const applies = name === "standings" || (round > 0 && (formats?.includes(format) ?? true));
      tab.hidden = panel.hidden = !applies;
      if (applies) show(state);
    }
    choose(chosen);
    byId("views").hidden = false;
  };
}
