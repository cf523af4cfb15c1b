// Who plays whom, a round at a time. An arena has one list: those in play, then the latest.

import { setOptions } from "../lobby/fields.js";
import { button } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { correct, forfeit } from "./organiser.js";
import { pagedTable } from "./paged-table.js";
import { may } from "./role.js";
import { roundName, scoreText } from "./wording.js";

/** @import { Facts, Pairing, State } from "./types.js" */

/**
 * @typedef {object} Line
 * @property {Pairing} pairing
 * @property {string[]} names
 * @property {boolean} own
 * @property {Facts["format"]} format
 * @property {boolean} changeable The visitor may forfeit or correct it.
 */

/** @param {Line} line */
function control({ pairing, format, names: [first, second] }) {
  const made = pairing.result
    ? button(pgettext("verb", "Correct"), () => correct(pairing, format))
    : button(pgettext("verb", "Forfeit"), () => forfeit(pairing, format));
  made.ariaLabel = pairing.result
    ? gettext("Correct %(first)s against %(second)s", { first, second })
    : gettext("Forfeit %(first)s against %(second)s", { first, second });
  return made;
}

/** @param {Line} line */
function cells(line) {
  const { pairing, names, format } = line;
  const { board, leg, match, result, corrected } = pairing;
  /** @param {string} seat @param {string} name */
  const player = (seat, name) =>
    el("td", { class: `${seat} ${result?.startsWith(seat) ? "won" : ""}` }, el("bdi", null, name));
  const score = scoreText(pairing);
  return [
    el("td", { class: "rank" }, format !== "arena" && board),
    player("first", names[0]),
    el(
      "td",
      { class: "score" },
      match ? el("a", { href: `/matches/${match}` }, score) : score,
      leg > 1 && el("small", null, pgettext("a drawn match played again", "Replay")),
      corrected && el("small", null, gettext("Corrected")),
    ),
    names.length > 1 ? player("second", names[1]) : el("td", { class: "muted" }, gettext("Bye")),
    el("td", { class: "control" }, line.changeable && control(line)),
  ];
}

/** @param {HTMLElement} panel @returns {(state: State) => void} */
export function pairings(panel) {
  const menu = el("select", { "aria-label": gettext("Round"), class: "round-menu" });
  panel.append(menu);
  const showLines = pagedTable(panel, gettext("Pairings appear here at the start."), cells);
  panel.append(
    el("p", { class: "table-key" }, gettext("F marks a forfeit. A result links to its match.")),
  );
  /** @type {State} */
  let last;

  /** @param {State} state */
  function show(state) {
    last = state;
    const { facts, own } = state;
    const { format, sides } = facts;
    const arena = format === "arena";
    const latest = arena ? 0 : (state.pairings.at(-1)?.round ?? 0);
    if (menu.length !== latest) {
      const rounds = Array.from({ length: latest }, (_, n) => ({
        value: `${n + 1}`,
        title: roundName(facts, n + 1),
      }));
      // Whoever is looking at an earlier round stays there.
      setOptions(menu, rounds, menu.selectedIndex < menu.length - 1 ? menu.value : `${latest}`);
    }
    menu.hidden = !latest;
    const shown = arena
      ? state.pairings.toReversed().sort((a, b) => Number(!b.result) - Number(!a.result))
      : state.pairings.filter(({ round }) => round === Number(menu.value));
    showLines(
      [
        [arena ? "" : "#", "rank"],
        [sides[0], "first"],
        [gettext("Result"), "score"],
        [sides[1], ""],
        ["", "control"],
      ],
      shown.map((pairing) => ({
        pairing,
        format,
        names: pairing.players,
        own: pairing.entrants.includes(own?.id ?? 0),
        changeable: pairing.result ? pairing.correctable && may("correct") : may("forfeit"),
      })),
    );
  }

  menu.addEventListener("change", () => show(last));
  return show;
}
