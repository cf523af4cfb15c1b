import { refiller } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { pointsText } from "../site/points.js";
import { byId } from "./live.js";
import { playerName } from "./wording.js";

/** @import { State } from "./types.js" */

/** The first three, once it is over. @returns {(state: State) => void} */
export function podium() {
  const refill = refiller(byId("podium"));
  return ({ facts, rows }) => {
    const decided = facts.status === "finished" && rows.some(({ points }) => points > 0);
    const best = decided ? rows.filter(({ state }) => state !== "removed").slice(0, 3) : [];
    byId("podium").hidden = !best.length;
    refill(best, () =>
      best.map((row) =>
        el(
          "li",
          { dataset: { rank: row.rank } },
          el("strong", null, playerName(row)),
          el(
            "div",
            null,
            el("span", { class: "medal", dataset: { rank: row.rank } }, row.rank),
            facts.format !== "knockout" &&
              gettext("Points: %(points)s", { points: pointsText(row.points) }),
          ),
        ),
      ),
    );
  };
}
