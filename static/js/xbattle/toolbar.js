/** The buttons: what a tap does, and how the board is shown. */

import { setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, ngettext, pgettext } from "../site/i18n.js";
import { setPref } from "../site/prefs.js";
import { icon } from "./icons.js";
import { ORDER_KEYS } from "./keys.js";
import { homeOf } from "./state.js";
import { FINGER_RADIUS } from "./touch.js";

/** @import { State } from "./types.js" */

const ZOOM_STEP = 1.5;
export const BY_TOUCH = matchMedia("(pointer: coarse)").matches;

/** @type {Record<string, {label: string, needs?: string, does: string}>} */
export const TOOLS = {
  vector: {
    label: pgettext("XBattle order", "Vector"),
    does: gettext("Drag from your troops to lead them."),
  },
  clear: {
    label: pgettext("XBattle order", "Clear"),
    does: BY_TOUCH
      ? gettext("Tap or drag over cells to clear their vectors.")
      : gettext("Click or drag over cells to clear their vectors."),
  },
  attack: {
    label: pgettext("XBattle order", "Attack"),
    needs: "attack",
    does: BY_TOUCH
      ? gettext("Tap an enemy to attack from all sides.")
      : gettext("Click an enemy to attack from all sides."),
  },
  march: {
    label: pgettext("XBattle order", "March"),
    needs: "march",
    does: BY_TOUCH
      ? gettext("Tap a cell’s side to march that way.")
      : gettext("Click a cell’s side to march that way."),
  },
  reserve: {
    label: pgettext("XBattle order", "Reserve"),
    needs: "reserve",
    does: BY_TOUCH
      ? gettext("Tap cells that hold troops back.")
      : gettext("Click cells that hold troops back."),
  },
  repeat: {
    label: pgettext("XBattle order", "Repeat"),
    needs: "repeat",
    does: BY_TOUCH
      ? gettext("Tap cells to get your last vector.")
      : gettext("Click cells to get your last vector."),
  },
  area: {
    label: pgettext("XBattle order", "Area"),
    needs: "bound",
    does: gettext("Drag a box from a side to aim all that way."),
  },
  dig: {
    label: pgettext("XBattle order", "Dig"),
    needs: "dig",
    does: BY_TOUCH
      ? gettext("Tap a cell to lower it, or what it points at.")
      : gettext("Click a cell to lower it, or what it points at."),
  },
  fill: {
    label: pgettext("XBattle order", "Fill"),
    needs: "fill",
    does: BY_TOUCH
      ? gettext("Tap a cell to raise it, or what it points at.")
      : gettext("Click a cell to raise it, or what it points at."),
  },
  build: {
    label: pgettext("XBattle order", "Build"),
    needs: "build",
    does: BY_TOUCH
      ? gettext("Tap a cell to build part of a town.")
      : gettext("Click a cell to build part of a town."),
  },
  scuttle: {
    label: pgettext("XBattle order", "Scuttle"),
    needs: "scuttle",
    does: BY_TOUCH
      ? gettext("Tap a town of yours to pull down.")
      : gettext("Click a town of yours to pull down."),
  },
  gun: {
    label: pgettext("XBattle order", "Gun"),
    needs: "guns",
    does: BY_TOUCH
      ? gettext("Tap the cell that fires, then its target.")
      : gettext("Click the cell that fires, then its target."),
  },
  para: {
    label: pgettext("XBattle order", "Drop"),
    needs: "para",
    does: BY_TOUCH
      ? gettext("Tap the cell that sends, then where to land.")
      : gettext("Click the cell that sends, then where to land."),
  },
  cancel: {
    label: pgettext("XBattle order", "Cancel"),
    needs: "manage",
    does: BY_TOUCH
      ? gettext("Tap a cell to end its standing order.")
      : gettext("Click a cell to end its standing order."),
  },
  ping: {
    label: pgettext("verb", "Ping"),
    does: gettext("Pick a cell to point it out. Only your allies see it."),
  },
};

/** What a tool's order takes from its cell, or "" if it is free. @param {State["view"]} view @param {string} tool */
export function costText({ board }, tool) {
  const cost = board.costs?.[tool];
  if (!cost) return "";
  return tool === "scuttle"
    ? ngettext("Each part costs %(count)s troop.", "Each part costs %(count)s troops.", cost)
    : ngettext("Costs %(count)s troop.", "Costs %(count)s troops.", cost);
}

/** @param {State} state @param {number} tenths */
const heldBack = (state, tenths) => Math.floor((tenths * state.view.board.capacity) / 10);

/** Chooses what the reserve tool holds back. @param {HTMLElement} board @param {State} state @param {() => void} changed */
function amountMenu(board, state, changed) {
  const amounts = Array.from({ length: 10 }, (_, tenths) => {
    const count = heldBack(state, tenths);
    return new Option(
      count
        ? pgettext("troops", "Hold back %(count)s", { count })
        : pgettext("troops", "Hold back none"),
    );
  });
  const menu = el("select", { "aria-label": pgettext("XBattle order", "Reserve") }, amounts);
  let clicked = false;
  menu.addEventListener("pointerdown", () => {
    clicked = true;
  });
  menu.addEventListener("change", () => {
    // Left with the focus, the menu would take the game's keys.
    if (clicked) board.focus({ preventScroll: true });
    clicked = false;
    state.tenths = menu.selectedIndex;
    changed();
  });
  return menu;
}

/**
 * @param {HTMLElement} board The element that takes the focus.
 * @param {State} state
 * @param {import("./orders.js").Orders} orders
 * @param {() => void} changed
 */
export function createToolbar(board, state, orders, changed) {
  const { options, grid, camera } = state;
  const keys = Object.fromEntries(Object.entries(ORDER_KEYS).map(([key, tool]) => [tool, key]));
  Object.assign(keys, {
    vector: pgettext("key", "Esc"),
    march: "w",
    reserve: pgettext("range of keys", "0 to 9"),
    ping: "x",
  });

  /** @param {string} name @param {string} label @param {string} title @param {() => void} onclick */
  const button = (name, label, title, onclick) =>
    el("button", { type: "button", class: "xbattle-tool", title, onclick }, icon(name), label);

  const tools = Object.entries(TOOLS)
    .filter(([, { needs }]) => !needs || options[needs])
    .map(([name, { label, does }]) => {
      const cost = state.view.board.costs?.[name];
      const title = [
        does,
        costText(state.view, name),
        keys[name] && gettext("Key: %(key)s", { key: keys[name] }),
      ];
      const choose = () => orders.choose(state.tool === name ? "vector" : name);
      const node = button(name, label, title.filter(Boolean).join(" "), choose);
      if (cost) node.append(el("b", { class: "xbattle-cost", "aria-hidden": "true" }, cost));
      return { name, node };
    });
  const keepOn = button(
    "keepOn",
    pgettext("XBattle order", "Keep on"),
    gettext("Work goes on until it is done. Key: Shift"),
    () => {
      state.keepOn = !state.keepOn;
      changed();
    },
  );
  const amount = amountMenu(board, state, changed);
  // A small screen has no room for `amount`, so a tile takes the place of Reserve's button.
  const tileMenu = amountMenu(board, state, changed);
  const tileFigure = el("b", { class: "xbattle-cost" });
  const amountTile = el(
    "div",
    { class: "xbattle-tool xbattle-amount" },
    icon("menu"),
    TOOLS.reserve.label,
    tileFigure,
    tileMenu,
  );
  const commands = el(
    "div",
    {
      class: "xbattle-tools",
      role: "group",
      "aria-label": pgettext("commands to troops", "Orders"),
    },
    tools.flatMap(({ name, node }) => (name === "reserve" ? [node, amountTile] : node)),
    Boolean(options.manage) && keepOn,
  );

  /** @param {number} factor */
  const zoom = (factor) => () => {
    camera.zoomBy(factor);
    if (state.cursor !== null) camera.reveal(state.cursor);
    changed();
  };
  function switchCloseUp() {
    const cell = state.touched ?? homeOf(state);
    camera.zoomBy(camera.zoom > 1 ? 0 : Math.max(FINGER_RADIUS / camera.cellRadius, ZOOM_STEP));
    if (cell !== undefined) camera.centreOn(grid.x[cell], grid.y[cell]);
    changed();
  }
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
  const numbers = viewButton("numbers", gettext("Count every side’s troops"), "n", switchNumbers);
  const zoomButtons = [
    viewButton("zoomOut", gettext("Zoom out"), "-", shortcuts["-"]),
    viewButton("zoomIn", gettext("Zoom in"), "+", shortcuts["+"]),
  ];
  for (const each of zoomButtons) each.dataset.repeat = "";
  const readout = el("p", { class: "xbattle-readout" });
  const viewing = el(
    "div",
    { class: "xbattle-viewing" },
    readout,
    amount,
    numbers,
    zoomButtons,
    viewButton("fit", gettext("Show the whole board"), "v", shortcuts.v),
  );
  // On a small screen these two take the place of `viewing`, in the same rows as the orders.
  const countButton = () =>
    button("numbers", pgettext("verb", "Count"), numbers.ariaLabel ?? "", switchNumbers);
  const [count, spareCount] = [countButton(), countButton()];
  const closeUp = button(
    "closeUp",
    pgettext("verb", "Zoom"),
    gettext("Look closely, or at the whole board"),
    switchCloseUp,
  );

  return {
    elements: [commands, viewing, el("div", { class: "xbattle-views" }, count, closeUp)],
    /** For the page's menu, when the rows have no room for Count. */
    spareCount,
    shortcuts,
    /** The tools that can be chosen now, in the order of their buttons. */
    offered: () => tools.filter(({ node }) => !node.hidden).map(({ name }) => name),
    /** @param {string} about The cell that is pointed at, in words. */
    show(about) {
      commands.hidden = !state.canOrder;
      amount.hidden = amountTile.hidden = !state.canOrder || state.tool !== "reserve";
      for (const menu of [amount, tileMenu]) {
        if (menu.selectedIndex !== state.tenths) menu.selectedIndex = state.tenths;
      }
      setText(tileFigure, String(heldBack(state, state.tenths)));
      readout.hidden = !amount.hidden;
      for (const { name, node } of tools) {
        node.ariaPressed = String(name === state.tool);
        if (name === "ping") node.hidden = !state.canPing;
      }
      keepOn.ariaPressed = String(state.keepOn);
      for (const each of [numbers, count, spareCount]) each.ariaPressed = String(state.numbers);
      closeUp.ariaPressed = String(camera.zoom > 1);
      setText(readout, about);
    },
  };
}
