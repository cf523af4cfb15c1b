/** What a player can do in any game: abort, resign, and make an offer. */

import { el } from "../../site/dom.js";
import { gettext, pgettext } from "../../site/i18n.js";
import { button, refiller } from "../widgets.js";
import { seatNumbers } from "../wording.js";
import { closeSheet } from "./tabs.js";

/** @type {Record<string, string>} */
const OFFERS = {
  draw: gettext("Offer draw"),
  takeback: pgettext("undo a move, if the opponent agrees", "Take back"),
  pause: pgettext("verb", "Pause"),
  resume: pgettext("go on after a pause", "Resume"),
};

/** @param {import("../shell.js").Shell} shell */
export function actions(shell) {
  const row = el("div", { class: "button-row" });
  shell.slot("actions").append(row);
  const refill = refiller(row);
  let confirming = false;

  /** This person's seats that the server lets do something now. @param {string} what */
  function seatsThatMay(what) {
    const { match, seats } = shell.present;
    return seats.filter((seat) => match.allowed[seat]?.includes(what));
  }

  /** @param {boolean} asking */
  function confirm(asking) {
    confirming = asking;
    render();
    row.querySelector("button")?.focus();
  }

  /** @param {object} action @param {number} seat */
  function send(action, seat) {
    confirming = false;
    render();
    closeSheet(shell);
    shell.act(action, { seat });
  }

  /** @param {number[]} seats */
  function resignation(seats) {
    const { match } = shell.present;
    const choices = seats.map((seat) => {
      const label =
        seats.length > 1
          ? gettext("%(side)s resigns", { side: match.seats[seat].side })
          : gettext("Yes, resign");
      return button(label, () => send({ type: "resign" }, seat), "danger");
    });
    // The question takes the place of Resign, and the safe answer takes the focus.
    const question = el("p", null, gettext("Give up?"));
    return [question, button(gettext("Keep playing"), () => confirm(false)), ...choices];
  }

  function render() {
    const { match } = shell.present;
    const solo = seatNumbers(match).length === 1;
    const proposals = match.proposals.filter((what) => !(solo && what === "draw"));
    const [resigners, aborters] = [seatsThatMay("resign"), seatsThatMay("abort")];
    // An open offer is answered in its prompt. At one screen the server agrees for the other side.
    const offerers = proposals.map((what) => (what in match.offers ? [] : seatsThatMay(what)));
    refill([resigners, aborters, confirming, proposals, offerers], () => {
      if (!resigners.length) return [];
      if (confirming) return resignation(resigners);
      const leave =
        aborters.length === resigners.length
          ? button(pgettext("call a match off", "Abort"), () =>
              send({ type: "abort" }, aborters[0]),
            )
          : button(pgettext("give up a match", "Resign"), () => confirm(true));
      const offered = proposals.map((what, index) =>
        Object.assign(
          button(OFFERS[what], () => send({ type: "offer", what }, offerers[index][0])),
          { disabled: !offerers[index].length },
        ),
      );
      return [leave, ...offered];
    });
  }

  shell.on("facts", render);
}
