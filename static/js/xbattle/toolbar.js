/** The buttons: what a tap does, and how the board is shown. */

import { setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { setPref } from "../site/prefs.js";
import { icon } from "./icons.js";
import { ORDER_KEYS } from "./keys.js";

/** @import { State } from "./types.js" */

const ZOOM_STEP = 1.5;
export const PICK = matchMedia("(pointer: coarse)").matches ? "Tap" : "Click";

/** @type {Record<string, {label: string, needs?: string, does: string}>} */
export const TOOLS = {
  vector: { label: "Vector", does: "Drag from your troops to lead them." },
  clear: { label: "Clear", does: `${PICK} or drag over cells to clear their vectors.` },
  attack: { label: "Attack", needs: "attack", does: `${PICK} an enemy to attack from all sides.` },
  march: { label: "March", needs: "march", does: `${PICK} a cell’s side to march that way.` },
  reserve: { label: "Reserve", needs: "reserve", does: `${PICK} cells that hold troops back.` },
  repeat: { label: "Repeat", needs: "repeat", does: `${PICK} cells to get your last vector.` },
  area: { label: "Area", needs: "bound", does: "Drag a box from a side to aim all that way." },
  dig: { label: "Dig", needs: "dig", does: `${PICK} a cell to lower it, or what it points at.` },
  fill: { label: "Fill", needs: "fill", does: `${PICK} a cell to raise it, or what it points at.` },
  build: { label: "Build", needs: "build", does: `${PICK} a cell to build part of a town.` },
  scuttle: { label: "Scuttle", needs: "scuttle", does: `${PICK} a town of yours to pull down.` },
  gun: { label: "Gun", needs: "guns", does: `${PICK} the cell that fires, then its target.` },
  para: { label: "Drop", needs: "para", does: `${PICK} the cell that sends, then where to land.` },
  cancel: { label: "Cancel", needs: "manage", does: `${PICK} a cell to end its standing order.` },
};

/** @param {State} state @param {import("./orders.js").Orders} orders @param {() => void} changed */
export function createToolbar(state, orders, changed) {
  const { options, camera } = state;
  const keys = Object.fromEntries(Object.entries(ORDER_KEYS).map(([key, tool]) => [tool, key]));
  Object.assign(keys, { vector: "Esc", march: "w", reserve: "0 to 9" });

  /** @param {string} name @param {string} label @param {string} title @param {() => void} onclick */
  const button = (name, label, title, onclick) =>
    el("button", { type: "button", class: "xbattle-tool", title, onclick }, icon(name), label);

  const tools = Object.entries(TOOLS)
    .filter(([, { needs }]) => !needs || options[needs])
    .map(([name, { label, does }]) => {
      const cost = state.view.board.costs?.[name];
      const title = [does, cost && `Costs ${cost} troops.`, keys[name] && `Key: ${keys[name]}`];
      const choose = () => orders.choose(state.tool === name ? "vector" : name);
      return { name, node: button(name, label, title.filter(Boolean).join(" "), choose) };
    });
  const keepOn = button("keepOn", "Keep on", "Work goes on until it is done. Key: Shift", () => {
    state.keepOn = !state.keepOn;
    changed();
  });
  const amounts = Array.from({ length: 10 }, (_, tenths) => {
    const troops = Math.floor((tenths * state.view.board.capacity) / 10);
    return new Option(`Hold back ${troops || "none"}`, "", false, tenths === state.tenths);
  });
  const amount = el("select", { "aria-label": "Reserve" }, amounts);
  amount.addEventListener("change", () => {
    state.tenths = amount.selectedIndex;
  });
  const commands = el(
    "div",
    { class: "xbattle-tools", role: "group", "aria-label": "Orders" },
    tools.map(({ node }) => node),
    Boolean(options.manage) && keepOn,
  );

  /** @param {number} factor */
  const zoom = (factor) => () => {
    camera.zoomBy(factor);
    if (state.cursor !== null) camera.reveal(state.cursor);
    changed();
  };
  function switchNumbers() {
    state.numbers = !state.numbers;
    setPref("xbattle.numbers", state.numbers);
    changed();
  }
  /** @param {string} name @param {string} label @param {string} key @param {() => void} onclick */
  const viewButton = (name, label, key, onclick) => {
    const props = { type: "button", class: "icon-button", title: `${label} (${key})`, onclick };
    return el("button", { ...props, "aria-label": label }, icon(name));
  };
  const shortcuts = {
    "-": zoom(1 / ZOOM_STEP),
    "+": zoom(ZOOM_STEP),
    "=": zoom(ZOOM_STEP),
    v: zoom(0),
    n: switchNumbers,
  };
  const numbers = viewButton("numbers", "Count every side’s troops", "n", switchNumbers);
  const readout = el("p", { class: "xbattle-readout" });
  const viewing = el(
    "div",
    { class: "xbattle-viewing" },
    readout,
    amount,
    numbers,
    viewButton("zoomOut", "Zoom out", "-", shortcuts["-"]),
    viewButton("zoomIn", "Zoom in", "+", shortcuts["+"]),
    viewButton("fit", "Show the whole board", "v", shortcuts.v),
  );

  return {
    elements: [commands, viewing],
    shortcuts,
    /** @param {string} about The cell that is pointed at, in words. */
    show(about) {
      commands.hidden = !state.canOrder;
      amount.hidden = !state.canOrder || state.tool !== "reserve";
      readout.hidden = !amount.hidden;
      for (const { name, node } of tools) node.ariaPressed = String(name === state.tool);
      keepOn.ariaPressed = String(state.keepOn);
      numbers.ariaPressed = String(state.numbers);
      setText(readout, about);
    },
  };
}
