/** The kind of match, who may watch it, and the help. */

import { gettext } from "../../site/i18n.js";
import { setText } from "../widgets.js";
import { describeClock } from "../wording.js";

const AUDIENCES = {
  full: ["they see all", "Spectators see everything, hidden pieces included."],
  fair: ["fair view", "Spectators see only what every player knows."],
  none: ["", "Nobody may watch this match."],
};

/** @param {import("../shell.js").Shell} shell */
export function heading(shell) {
  const { rules } = shell.slot("terms").dataset;
  shell.on("facts", ({ control, rated, spectators, watching, start }) => {
    const kind = rated ? "Rated" : start && gettext("Played on");
    const terms = [control && describeClock(control, true), kind, rules];
    setText(shell.slot("terms"), terms.filter(Boolean).join(" · "));
    const [setting, meaning] = AUDIENCES[spectators];
    const audience = shell.slot("audience");
    setText(audience, setting ? `${watching} watching · ${setting}` : "No spectators");
    audience.title = meaning;
  });

  const help = /** @type {HTMLDialogElement} */ (shell.slot("help"));
  shell.slot("open-help").addEventListener("click", () => help.showModal());
  help.addEventListener("keydown", (event) => event.stopPropagation());
}
