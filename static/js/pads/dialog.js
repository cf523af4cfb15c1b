/** The window in which the pads' buttons are changed. */

import { button, seatBadge } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { inputName } from "./names.js";

/** @import { PadPlayer } from "./legend.js" */
/** @import { Command, Input, Pad } from "./types.js" */

/**
 * Returns the function that is to be told of every press while the window is open.
 * @param {import("../shell/shell.js").Shell} shell
 * @param {PadPlayer[]} players
 * @param {() => void} closed
 * @returns {(pad: Pad, input: Input) => void}
 */
export function openButtonDialog(shell, players, closed) {
  const sideOf = (/** @type {number} */ seat) => shell.present.match.seats[seat].side;
  /** @type {{player: PadPlayer, command: Command} | null} */
  let asked = null;
  /** @type {(() => void)[]} */
  const labellers = [];
  const advice = el("p", { role: "status" });

  /** @param {typeof asked} next */
  function ask(next) {
    asked = next;
    advice.textContent = next
      ? gettext("%(side)s: press the new button, or push a stick.", {
          side: sideOf(next.player.seat),
        })
      : gettext("Pick a button to change it. One that is in use changes places with the old one.");
    for (const label of labellers) label();
  }

  /** @param {PadPlayer} player @param {Command} command */
  function cell(player, command) {
    const slot = { player, command };
    const node = button("", () => ask(asked === slot ? null : slot));
    labellers.push(() => {
      const name = inputName(player.pad, player.bindings.inputOf(command.name));
      node.textContent = asked === slot ? "…" : name;
      node.ariaLabel = `${sideOf(player.seat)}, ${command.label}: ${name}`;
      node.ariaPressed = String(asked === slot);
    });
    return el("td", null, node);
  }

  function reset() {
    for (const { bindings } of players) bindings.reset();
    ask(null);
  }

  const title = gettext("Gamepad buttons");
  const sides = players.map(({ seat }) =>
    el(
      "th",
      { scope: "col" },
      seatBadge(shell, seat),
      el("span", { class: "visually-hidden" }, sideOf(seat)),
    ),
  );
  const rows = players[0].bindings.commands.map((command) => {
    const cells = players.map((player) => cell(player, command));
    return el("tr", null, el("th", { scope: "row" }, command.label), cells);
  });
  const close = button(gettext("Close"), () => dialog.close(), "primary");
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "pad-buttons", "aria-label": title },
    el("h2", null, title),
    advice,
    el("table", null, el("thead", null, el("tr", null, el("td"), sides)), el("tbody", null, rows)),
    el("div", { class: "button-row" }, button(gettext("Reset"), reset), close),
  );
  dialog.addEventListener("close", () => {
    dialog.remove();
    closed();
  });
  ask(null);
  document.body.append(dialog);
  dialog.showModal();

  return (pad, input) => {
    if (asked?.player.pad !== pad) return;
    asked.player.bindings.bind(asked.command.name, input);
    ask(null);
  };
}
