/** The tab for a finished match's chart, whose code is fetched when the tab is first opened. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { addTab } from "./tabs.js";

/** @param {import("../shell.js").Shell} shell */
export function analysis(shell) {
  let offered = false;

  shell.on("frame", ({ match }) => {
    if (offered || match.status !== "finished" || match.tick_ms || match.secrets_kept) return;
    if (!shell.log.lines.some((line) => line.move)) return;
    offered = true;
    const { tab, panel } = addTab(shell, "analysis", gettext("Analysis"));
    const open = () =>
      import("./analysis-panel.js").then(
        ({ fillAnalysis }) => fillAnalysis(shell, panel),
        () =>
          panel.append(el("p", null, gettext("The chart could not be loaded. Reload the page."))),
      );
    tab.addEventListener("click", open, { once: true });
  });
}
