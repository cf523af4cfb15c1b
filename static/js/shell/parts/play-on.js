/** In a match that is over: play on from the moment on show, or open it in the game's editor. */

import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { toast } from "../../site/toast.js";
import { button } from "../widgets.js";
import { seatNumbers } from "../wording.js";

/** @param {import("../shell.js").Shell} shell */
export function playOn(shell) {
  const start = button(gettext("Play on from here"), open);
  const edit = el("a", { class: "button small" }, gettext("Edit position"));
  const row = el("div", { class: "button-row", hidden: true }, start, edit);
  shell.slot("actions").append(row);
  /** The game's own ends. Any other, such as a resignation, leaves a position to play on from. */
  const endings = shell.root.dataset.endings?.split(" ") ?? [];

  async function open() {
    if (start.ariaDisabled === "true") return toast(start.title);
    if (shell.replay.playing) await shell.replay.togglePlay();
    const { match, seats, step, view } = shell.frame;
    const dialog = await import("../../forks/dialog.js");
    dialog.playOn({
      route: `matches/${match.id}/fork`,
      start: { step },
      game: match.game,
      sides: seatNumbers(match).map((seat) => match.seats[seat].side),
      seat: seats.length === 1 ? seats[0] : view.turn,
    });
  }

  function render() {
    const { frame } = shell;
    const { match, step } = frame;
    row.hidden = Boolean(match.secrets_kept) || !shell.present.step;
    if (row.hidden) return;
    const decided =
      step >= shell.present.step && endings.some((each) => each === match.result?.reason);
    start.ariaDisabled = String(decided);
    start.title = decided ? gettext("The game is decided here. Go back a step to play on.") : "";
    edit.hidden = !shell.ui.editorLink;
    edit.href = shell.ui.editorLink?.(frame) ?? "";
  }

  shell.on("frame", render);
  render();
}
