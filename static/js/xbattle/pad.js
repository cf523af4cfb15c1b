/** Playing XBattle with a gamepad. */

import { STEPS } from "../pads/steps.js";
import { clamp } from "../shell/numbers.js";
import { gettext, pgettext } from "../site/i18n.js";
import { toolOrder } from "./click-orders.js";
import { homeOf } from "./state.js";
import { TOOLS } from "./toolbar.js";

/** @import { Command, PadControls, Press } from "../pads/types.js" */
/** @import { Page } from "../shell/types.js" */

const STEP_MS = 110;

/** @param {import("./types.js").State} state @returns {Command[]} */
function padCommands({ options, view }) {
  const { teams } = view.board;
  const anyAllies = new Set(teams).size < teams.length;
  const keepOn = { name: "keep_on", label: gettext("Keep on"), inputs: ["b11"] };
  const ping = { name: "ping", label: TOOLS.ping.label, inputs: ["b10"] };
  return [
    { name: "enter", label: gettext("Chain, use tool"), inputs: ["b0"] },
    { name: "back", label: gettext("Cancel"), inputs: ["b1"] },
    { name: "lay", label: gettext("Hold to lay vectors"), inputs: ["b2"] },
    { name: "clear", label: pgettext("XBattle order", "Clear"), inputs: ["b3"] },
    { name: "previous_tool", label: gettext("Previous tool"), inputs: ["b4"] },
    { name: "next_tool", label: gettext("Next tool"), inputs: ["b5"] },
    { name: "zoom_out", label: gettext("Zoom out"), inputs: ["b6"] },
    { name: "zoom_in", label: gettext("Zoom in"), inputs: ["b7"] },
    { name: "home", label: gettext("Go home"), inputs: ["b8"] },
    ...(options.manage ? [keepOn] : []),
    ...(anyAllies ? [ping] : []),
  ];
}

/**
 * @param {Page} page
 * @param {import("./types.js").State} state
 * @param {import("./orders.js").Orders} orders
 * @param {{cursor: import("./cursor.js").Cursor, changed(): void, pings: import("./pings.js").Pings,
 *   toolbar: ReturnType<typeof import("./toolbar.js").createToolbar>}} host
 * @returns {PadControls}
 */
export function padControls(page, state, orders, { cursor, pings, toolbar, changed }) {
  /** The tool that waits for a side. Until it has one, the stick points and the cursor stays. */
  let aiming = "";

  /** The side of a cell that best faces the way that is held, if any. @param {number} cell @param {Set<string>} held */
  function sideToward(cell, held) {
    const steps = [...held].filter((command) => command in STEPS).map((way) => STEPS[way]);
    const [dx, dy] = [0, 1].map((axis) => steps.reduce((sum, step) => sum + step[axis], 0));
    const along = state.grid.shapes[cell].sides.map(({ x, y }) => x * dx + y * dy);
    return dx || dy ? along.indexOf(Math.max(...along)) : undefined;
  }

  /** An area takes two presses for its corners before it needs a side. @param {number} cell @param {Set<string>} held */
  function enter(cell, held) {
    const side = aiming ? sideToward(cell, held) : undefined;
    const opensArea = state.tool === "area" && !state.area;
    if (side !== undefined) cursor.point(cell, side, false);
    const needsSide = side === undefined && cursor.enter(cell, held.has("lay"));
    aiming = needsSide && !opensArea ? state.tool : "";
    if (aiming) page.toast(gettext("Hold the stick toward a side, and press again."));
    else if (opensArea) page.toast(gettext("Move to the far corner, and press again."));
  }

  /** @param {Press} press */
  function move({ command, held }) {
    const [dx, dy] = STEPS[command];
    if (held.has("lay") && state.tool === "reserve") {
      state.tenths = clamp(state.tenths + dx - dy, 0, 9);
      changed();
    } else if (!aiming) cursor.walk([dx, dy], held.has("lay"));
  }

  /** @param {number} by */
  function changeTool(by) {
    const tools = toolbar.offered();
    orders.choose(tools.at((tools.indexOf(state.tool) + by) % tools.length) ?? "vector");
    page.announce(TOOLS[state.tool].label);
  }

  /** @type {Record<string, (cell: number, held: Set<string>) => unknown>} */
  const commands = {
    enter,
    back: () => orders.abandon() || orders.choose("vector"),
    clear: (cell) => orders.give(toolOrder(state, "clear", cell)),
    previous_tool: () => changeTool(-1),
    next_tool: () => changeTool(1),
    zoom_out: toolbar.shortcuts["-"],
    zoom_in: toolbar.shortcuts["+"],
    home: () => cursor.jumpTo(homeOf(state)),
    ping: (cell, held) => (held.has("lay") ? cursor.jumpTo(pings.latest()) : pings.send(cell)),
    keep_on() {
      state.keepOn = !state.keepOn;
      changed();
    },
  };

  /** @param {Press} press */
  function obey(press) {
    const { command, held } = press;
    if (!state.canOrder) return;
    if (aiming !== state.tool || !(command === "enter" || command in STEPS)) aiming = "";
    const cell = state.cursor ?? cursor.startingCell();
    if (state.cursor === null) cursor.moveTo(cell);
    if (command in STEPS) move(press);
    else commands[command]?.(cell, held);
  }

  /** @param {number[]} seats */
  function seated(seats) {
    const tip = gettext("With a gamepad, press Chain on your troops, lead on, and press it again.");
    if (seats.length && state.canOrder) page.hint("pad", tip);
  }

  return { commands: padCommands(state), stepMs: STEP_MS, press: (_, it) => obey(it), seated };
}
