/** For a game that offers `pad`: seats the gamepads, passes their presses on, and lists their buttons. */

import { play } from "../shell/sound.js";
import { isOver } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { keepScreenAwake } from "../site/screen-awake.js";
import { toast } from "../site/toast.js";
import { Bindings } from "./bindings.js";
import { createLegend } from "./legend.js";
import { inputName } from "./names.js";
import { Repeats } from "./repeat.js";
import { PadSeating } from "./seating.js";
import { STEPS } from "./steps.js";
import { watchPads } from "./watch.js";

/** @import { Command, Input, Pad, PadPage, PadState } from "./types.js" */

export const START = "start";
const NEXT_SEAT = "next_seat";
/** The system may not count a pad's input as use, so the screen is kept on this long after a press. */
const AWAKE_MS = 900_000;

/**
 * @param {import("../shell/shell.js").Shell} shell
 * @param {PadPage} page
 * @param {PadState[]} [early] Pads as they were when they appeared, if that was before this call.
 */
export async function playByPad(shell, page, early) {
  const href = new URL("../../css/gamepads.css", import.meta.url).href;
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
  /** @type {Pad | undefined} The pad that asked to join the match, until the seat is granted. */
  let joining;
  let awakeUntil = -Infinity;
  const sideOf = (/** @type {number} */ seat) => shell.present.match.seats[seat].side;
  const inDialog = () => document.querySelector("dialog[open]") !== null;

  /** @returns {Command[]} */
  function commands() {
    const start = { name: START, label: page.startLabel, inputs: ["b9"] };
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
    const unseated = seats.length > Math.max(seating.pads.size, 1);
    const inviting = unseated && !isOver(match) && "getGamepads" in navigator;
    legend.show(players(), inviting);
    if (inviting || seating.pads.size) page.showLegend(legend.element, false);
    controls?.seated?.([...seating.pads.keys()]);
  }

  async function changeButtons() {
    page.pause?.();
    const { openButtonDialog } = await import("./dialog.js");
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
    page.showLegend(legend.element, true);
  }

  /** @param {Pad} pad @param {string} command @param {boolean} repeat */
  function pressInGame(pad, command, repeat) {
    const [seat, held] = [seating.seatOf(pad), bindingsOf(pad).heldCommands(pad)];
    if (seat === undefined || !shell.frame.interactive) return;
    controls?.press(seat, { command, repeat, held });
  }

  /** @param {Pad} pad @param {string} command @param {number} now */
  function obey(pad, command, now) {
    const startName = inputName(pad, bindingsOf(pad).inputOf(START));
    if (command in STEPS) {
      if (repeats.start(pad, command, now)) pressInGame(pad, command, false);
    } else if (command === NEXT_SEAT) tellSeated(seating.moveOn(pad, shell.present.seats));
    else if (!page.obey(command, startName)) pressInGame(pad, command, false);
  }

  /** The press that takes a seat does nothing else. @param {Pad} pad @param {Input} input @param {number} now */
  function pressed(pad, input, now) {
    const { seats } = shell.present;
    seating.hear(pad, now);
    awakeUntil = now + AWAKE_MS;
    if (inDialog()) tellDialog?.(pad, input);
    else if (seating.seatOf(pad) !== undefined) {
      const command = bindingsOf(pad).commandOf(input);
      if (command) obey(pad, command, now);
    } else if (!input.startsWith("b")) return;
    else if (seats.length) tellSeated(seating.take(pad, seats, now));
    else {
      joining = pad;
      page.join?.();
    }
  }

  /** @param {Pad} pad */
  function gone(pad) {
    const seat = seating.unplug(pad);
    if (joining === pad) joining = undefined;
    if (seat === undefined) return;
    page.pause?.();
    toast(gettext("The gamepad of %(side)s is disconnected.", { side: sideOf(seat) }));
    render();
  }

  /** @param {number} now */
  function polled(now) {
    const { seats } = shell.present;
    if (joining && seats.length) {
      tellSeated(seating.take(joining, seats, now));
      joining = undefined;
    }
    keepScreenAwake(seating.pads.size > 0 && now < awakeUntil);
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
