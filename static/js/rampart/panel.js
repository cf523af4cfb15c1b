/** The buttons beside the board: those that touch needs, the keys, and the zoom. */

import { doubleTaps } from "../shell/double-tap.js";
import { button, refiller, setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, pgettext } from "../site/i18n.js";
import { emblem } from "./icons.js";
import { keyName } from "./keymap.js";
import { hasTask } from "./state.js";
import { affordable } from "./weapons.js";
import { PHASES } from "./words.js";

/** @import { Page } from "../shell/types.js" */
/** @import { Key, Keymap, KeySet } from "./keymap.js" */
/** @import { State } from "./types.js" */

/**
 * A button that works as a finger lands, even while another is dragging.
 * @param {string} look
 * @param {(again: boolean) => void} press `again` marks the second half of a double tap.
 */
function instantButton(look, press) {
  const isSecondTap = doubleTaps();
  return el("button", {
    type: "button",
    class: `button ${look}`,
    onpointerdown(/** @type {PointerEvent} */ event) {
      event.preventDefault();
      if (event.button === 0 && !(/** @type {Element} */ (event.target).matches(":disabled")))
        press(isSecondTap(event));
    },
    onclick: (/** @type {PointerEvent} */ event) =>
      event.pointerType || event.detail || press(false),
  });
}

/** @param {KeySet} keys @param {boolean} weapons Also says that rotating picks a weapon. */
function legend({ up, left, down, right, act, rotate }, weapons) {
  const cap = (/** @type {Key} */ key) => el("kbd", null, keyName(key));
  const part = (/** @type {Key[]} */ keys, /** @type {string} */ does) =>
    el("span", null, keys.map(cap), ` ${does}`);
  return [
    part([up, left, down, right], pgettext("what a key does", "move")),
    part([act], pgettext("what a key does", "place, fire")),
    part(
      [rotate],
      weapons ? gettext("rotate, swap weapon") : pgettext("what a key does", "rotate"),
    ),
  ];
}

/**
 * @param {Page} page
 * @param {State} state
 * @param {import("./controls.js").Controls} controls
 * @param {() => Keymap} keymap
 * @param {() => void} changed
 */
export function createPanel(page, state, controls, keymap, changed) {
  const sideOf = (/** @type {number} */ seat) => page.match.seats[seat].side;
  const placing = () => state.view.phase.kind === "cannons";
  // Two quick taps on Rotate are meant as a half turn, so each counts.
  const second = instantButton("", (again) => {
    if (!placing()) controls.rotate(state.pointerSeat);
    else if (!again) controls.finish(state.pointerSeat);
  });
  const main = instantButton("primary", (again) => again || controls.act(state.pointerSeat));
  const swap = instantButton("rampart-swap", () => controls.rotate(state.pointerSeat));
  swap.textContent = pgettext("pick another weapon", "Swap");
  const zoom = button(gettext("Whole map"), () => {
    state.wholeMap = !state.wholeMap;
    changed();
  });
  const pointer = button("", () => {
    const { seats } = state.frame;
    state.pointerSeat = seats[(seats.indexOf(state.pointerSeat) + 1) % seats.length];
    changed();
  });
  const keys = el("div", { class: "rampart-legend" });
  const refillKeys = refiller(keys);
  const change = button(gettext("Change keys"), changeKeys, "rampart-change");
  const pad = el("div", { class: "rampart-pad", "data-repeat": "" }, swap, second, main);
  const done = button(gettext("No more cannons"), () => controls.finish(state.pointerSeat));
  const other = button(gettext("Another weapon"), () => controls.rotate(state.pointerSeat));
  other.dataset.repeat = "";
  const tools = el("div", { class: "rampart-tools" }, change, pointer, zoom, done, other);
  const element = el("div", { class: "rampart-panel" }, pad, keys, tools);

  /** With no other person to keep waiting, the match is paused meanwhile. */
  async function changeKeys() {
    const { seats, match } = state.frame;
    const people = Object.values(match.seats).filter((seat) => !seat.bot).length;
    if (people === seats.length && !match.paused) {
      page.act({ type: "offer", what: "pause" }, { quiet: true });
    }
    const { openKeyDialog } = await import("./key-dialog.js");
    openKeyDialog(keymap(), seats.map(sideOf), changed);
  }

  /** @param {boolean} zoomable */
  function show(zoomable) {
    const { view, frame, pointerSeat } = state;
    element.hidden = !frame.interactive || frame.seats.every((seat) => view.players[seat].out);
    if (element.hidden) return;
    const { kind } = view.phase;
    const together = frame.seats.length > 1;
    const touch = state.hands.get(pointerSeat)?.device === "touch";
    pad.hidden = !touch && !matchMedia("(pointer: coarse)").matches;
    done.hidden = !pad.hidden || !placing() || !hasTask(view, pointerSeat);
    swap.hidden = !view.weapons || !placing();
    other.hidden = done.hidden || swap.hidden;
    swap.disabled = other.disabled = affordable(view, pointerSeat).length < 2;
    setText(main, PHASES[kind].action);
    setText(second, placing() ? gettext("Done") : gettext("Rotate"));
    main.disabled = !hasTask(view, pointerSeat);
    second.disabled = main.disabled || !(placing() || kind === "build");
    zoom.ariaPressed = String(state.wholeMap);
    zoom.hidden = !zoomable;
    setText(pointer, gettext("Pointer plays %(side)s", { side: sideOf(pointerSeat) }));
    pointer.hidden = !together;
    refillKeys([keymap().sets, state.padSeats], () =>
      frame.seats.map((seat, person) =>
        el(
          "p",
          { hidden: state.padSeats.includes(seat) },
          together && el("b", null, emblem(seat), sideOf(seat)),
          legend(keymap().sets[person], Boolean(view.weapons) && !together),
        ),
      ),
    );
  }

  return { element, show };
}
