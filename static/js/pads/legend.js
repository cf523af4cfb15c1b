/** The list of who has a pad, and what its buttons do. */

import { button, refiller, seatBadge } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { inputName } from "./names.js";
import { STEPS } from "./steps.js";

/** @import { Bindings } from "./bindings.js" */
/** @import { Pad } from "./types.js" */
/** @typedef {{seat: number, pad: Pad, bindings: Bindings}} PadPlayer */

/** Each line's buttons, and what they do. @param {PadPlayer} player @returns {[string[], string][]} */
function linesOf({ pad, bindings }) {
  const name = (/** @type {string} */ command) => inputName(pad, bindings.inputOf(command));
  const others = bindings.commands.filter((command) => !(command.name in STEPS));
  return [
    [["up", "left", "down", "right"].map(name), pgettext("steer a cursor", "Move")],
    ...others.map((it) => /** @type {[string[], string]} */ ([[name(it.name)], it.label])),
  ];
}

/** Players whose buttons are alike share one entry. @param {PadPlayer[]} players */
function entriesOf(players) {
  /** @type {Map<string, {seats: number[], lines: [string[], string][]}>} */
  const entries = new Map();
  for (const player of players) {
    const lines = linesOf(player);
    const seats = entries.get(String(lines))?.seats ?? [];
    entries.set(String(lines), { seats: [...seats, player.seat], lines });
  }
  return [...entries.values()];
}

function whyScreenSleeps() {
  return isSecureContext
    ? gettext("This browser cannot keep the screen on. Turn off the screen saver.")
    : gettext("Without HTTPS this site cannot keep the screen on. Turn off the screen saver.");
}

/** @param {import("../shell/shell.js").Shell} shell @param {() => void} change Opens the window for changing buttons. */
export function createLegend(shell, change) {
  const element = el("div", { class: "pad-legend" });
  const refill = refiller(element);
  const note = (/** @type {string} */ text) => el("p", { class: "muted" }, text);

  /** @param {ReturnType<typeof entriesOf>[number]} entry */
  function draw({ seats, lines }) {
    const sides = seats.map((seat) =>
      el("b", null, seatBadge(shell, seat), shell.present.match.seats[seat].side),
    );
    const buttons = lines.map(([names, does]) =>
      el("span", null, ...names.map((name) => el("kbd", null, name)), ` ${does}`),
    );
    return el("div", null, el("p", null, sides), el("p", null, buttons));
  }

  return {
    element,

    /** @param {PadPlayer[]} players @param {boolean} inviting Several seats are held here, and one has no pad. */
    show(players, inviting) {
      const entries = entriesOf(players);
      refill([entries, inviting], () => [
        ...entries.map(draw),
        (inviting || !players.length) && note(gettext("Press a gamepad’s button to take a seat.")),
        players.length > 0 && !navigator.wakeLock && note(whyScreenSleeps()),
        players.length > 0 && button(gettext("Change buttons"), change),
      ]);
    },
  };
}
