/** The kind of match, who may watch it, and the help. */

import { gettext, ngettext, pgettext } from "../../site/i18n.js";
import { setText } from "../widgets.js";
import { describeClock } from "../wording.js";

/** Who is watching, and what they see. @param {string} spectators @param {number} count */
function describeAudience(spectators, count) {
  if (spectators === "none")
    return [gettext("No spectators"), gettext("Nobody may watch this match.")];
  const watching = ngettext("%(count)s watching", "%(count)s watching", count);
  return spectators === "full"
    ? [
        `${watching} · ${pgettext("spectators", "they see all")}`,
        gettext("Spectators see everything, hidden pieces included."),
      ]
    : [
        `${watching} · ${pgettext("spectators", "fair view")}`,
        gettext("Spectators see only what every player knows."),
      ];
}

/** @param {import("../shell.js").Shell} shell */
export function heading(shell) {
  const { rules } = shell.slot("terms").dataset;
  shell.on("facts", ({ control, rated, spectators, watching, start }) => {
    const kind = rated ? gettext("Rated") : start && gettext("Played on");
    const terms = [control && describeClock(control, true), kind, rules];
    setText(shell.slot("terms"), terms.filter(Boolean).join(" · "));
    const [who, meaning] = describeAudience(spectators, watching);
    const audience = shell.slot("audience");
    setText(audience, who);
    audience.title = meaning;
  });

  const help = /** @type {HTMLDialogElement} */ (shell.slot("help"));
  shell.slot("open-help").addEventListener("click", () => help.showModal());
  help.addEventListener("keydown", (event) => event.stopPropagation());
}
