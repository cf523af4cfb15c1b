/** Gamepads, for a game that offers `pad`: seats them, passes their presses on, and lists their buttons. */

import { Bindings } from "../../pads/bindings.js";
import { createLegend } from "../../pads/legend.js";
import { getReady, join, pauseIfAlone, pressStart } from "../../pads/match-buttons.js";
import { Repeats } from "../../pads/repeat.js";
import { PadSeating } from "../../pads/seating.js";
import { STEPS } from "../../pads/steps.js";
import { watchPads } from "../../pads/watch.js";
import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { keepScreenAwake } from "../../site/screen-awake.js";
import { toast } from "../../site/toast.js";
import { play } from "../sound.js";
import { isOver } from "../wording.js";

/** @import { Command, Input, Pad, PadState } from "../../pads/types.js" */

const NEXT_SEAT = "next_seat";
const START = "start";

/**
 * @param {import("../shell.js").Shell} shell
 * @param {PadState[]} early Pads as they were when they appeared, before this part was fetched.
 */
export async function gamepads(shell, early) {
  const href = new URL("../../../css/gamepads.css", import.meta.url).href;
  document.head.append(el("link", { rel: "stylesheet", href }));
  let { ui } = shell;
  let controls = await ui.pad?.();
  const seating = new PadSeating();
  const repeats = new Repeats();
  const legend = createLegend(shell, changeButtons);
  /** @type {WeakMap<Pad, Bindings>} */
  const bindings = new WeakMap();
  /** @type {((pad: Pad, input: Input) => void) | undefined} */
  let tellDialog;
  const sideOf = (/** @type {number} */ seat) => shell.present.match.seats[seat].side;
  const inDialog = () => document.querySelector("dialog[open]") !== null;

  /** @returns {Command[]} */
  function commands() {
    const start = { name: START, label: gettext("Pause"), inputs: ["b9"] };
    const next = { name: NEXT_SEAT, label: gettext("Next seat"), inputs: ["b8"] };
    const shared = shell.present.seats.length > 1;
    return [...(controls?.commands ?? []), start, ...(shared ? [next] : [])];
  }

  /** @param {Pad} pad */
  function bindingsOf(pad) {
    const own = bindings.get(pad) ?? new Bindings(shell.present.match.game, pad, commands());
    bindings.set(pad, own);
    return own;
  }

  function players() {
    const seated = [...seating.pads].sort(([one], [other]) => one - other);
    return seated.map(([seat, pad]) => ({ seat, pad, bindings: bindingsOf(pad) }));
  }

  function render() {
    const { match, seats } = shell.present;
    const playing = !isOver(match);
    const inviting = "getGamepads" in navigator && seats.length > Math.max(seating.pads.size, 1);
    legend.show(players(), playing && inviting);
    controls?.seated?.([...seating.pads.keys()]);
    // The system does not count a pad's input as use, and would start its screen saver.
    keepScreenAwake(playing && seating.pads.size > 0);
  }

  async function changeButtons() {
    pauseIfAlone(shell);
    const { openButtonDialog } = await import("../../pads/dialog.js");
    if (!seating.pads.size || tellDialog) return;
    tellDialog = openButtonDialog(shell, players(), () => {
      tellDialog = undefined;
      render();
    });
  }

  /** @param {number | undefined} seat */
  function tellSeated(seat) {
    if (seat === undefined) return;
    toast(gettext("This gamepad plays %(side)s.", { side: sideOf(seat) }));
    play("select");
    render();
    legend.select();
  }

  /** @param {Pad} pad @param {string} command @param {boolean} repeat */
  function pressInGame(pad, command, repeat) {
    const [seat, held] = [seating.seatOf(pad), bindingsOf(pad).heldCommands(pad)];
    if (seat === undefined || !shell.frame.interactive) return;
    controls?.press(seat, { command, repeat, held });
  }

  /** @param {Pad} pad @param {string} command @param {number} now */
  function obey(pad, command, now) {
    if (command in STEPS) {
      if (repeats.start(pad, command, now)) pressInGame(pad, command, false);
    } else if (command === NEXT_SEAT) tellSeated(seating.moveOn(pad, shell.present.seats));
    else if (getReady(shell)) return;
    else if (command === START) pressStart(shell);
    else pressInGame(pad, command, false);
  }

  /** The press that takes a seat does nothing else. @param {Pad} pad @param {Input} input @param {number} now */
  function pressed(pad, input, now) {
    const { seats } = shell.present;
    seating.hear(pad, now);
    if (inDialog()) tellDialog?.(pad, input);
    else if (seating.seatOf(pad) !== undefined) {
      const command = bindingsOf(pad).commandOf(input);
      if (command) obey(pad, command, now);
    } else if (input.startsWith("b")) {
      if (seats.length) tellSeated(seating.take(pad, seats, now));
      else join(shell);
    }
  }

  /** @param {Pad} pad */
  function gone(pad) {
    const seat = seating.unplug(pad);
    if (seat === undefined) return;
    toast(gettext("The gamepad of %(side)s is disconnected.", { side: sideOf(seat) }));
    render();
  }

  /** @param {number} now */
  function polled(now) {
    /** @param {Pad} pad @param {string} command */
    const isHeld = (pad, command) =>
      seating.seatOf(pad) !== undefined &&
      bindingsOf(pad).heldCommands(pad).has(command) &&
      !inDialog();
    for (const { pad, command } of repeats.due(now, controls?.stepMs ?? 0, isHeld)) {
      pressInGame(pad, command, true);
    }
  }

  shell.on("facts", async () => {
    if (ui !== shell.ui) {
      ui = shell.ui; // The game was mounted anew.
      controls = await ui.pad?.();
    }
    seating.keepOnly(shell.present.seats);
    render();
  });
  render();
  watchPads({ pressed, gone, polled }, early);
}
