/** Playing Rampart with a gamepad. */

import { STEPS } from "../pads/steps.js";
import { gettext } from "../site/i18n.js";

/** @import { Command, PadControls, Press } from "../pads/types.js" */

const STEP_MS = 55;

/** @param {import("../shell/types.js").Json} options @returns {Command[]} */
function padCommands({ big_guns, balloons }) {
  const rotate = big_guns || balloons ? gettext("Rotate, swap weapon") : gettext("Rotate");
  return [
    { name: "act", label: gettext("Place, fire"), inputs: ["b0", "b7"] },
    { name: "rotate", label: rotate, inputs: ["b1", "b4"] },
    { name: "rotate_back", label: gettext("Rotate back"), inputs: ["b2", "b5"] },
    { name: "finish", label: gettext("No more cannons"), inputs: ["b3"] },
  ];
}

/**
 * @param {import("./types.js").State} state
 * @param {import("./controls.js").Controls} controls
 * @param {number} seat
 * @param {Press} press
 */
function pressPad(state, controls, seat, { command, repeat }) {
  const { kind } = state.view.phase;
  if (command in STEPS) {
    if (!(repeat && kind === "choose")) controls.step(seat, ...STEPS[command]);
  } else if (command === "act") controls.act(seat);
  else if (command !== "finish") controls.rotate(seat, command === "rotate" ? 1 : -1);
  else if (kind === "cannons") controls.finish(seat);
}

/**
 * @param {import("../shell/types.js").Page} page
 * @param {import("./types.js").State} state
 * @param {import("./controls.js").Controls} controls
 * @param {() => void} changed
 * @returns {PadControls}
 */
export function padControls(page, state, controls, changed) {
  return {
    commands: padCommands(page.match.options),
    stepMs: STEP_MS,
    press: (seat, press) => pressPad(state, controls, seat, press),
    seated(seats) {
      const { pointerSeat, padSeats, frame } = state;
      // The mouse leaves a seat that a pad takes, if another seat has no pad.
      if (seats.includes(pointerSeat) && !padSeats.includes(pointerSeat)) {
        state.pointerSeat =
          frame.seats.filter((seat) => !seats.includes(seat)).at(-1) ?? pointerSeat;
      }
      state.padSeats = seats;
      changed();
    },
  };
}
