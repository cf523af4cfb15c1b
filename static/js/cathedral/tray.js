/** One side's unplaced buildings. */

import { setText } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext, ngettext, pgettext } from "../site/i18n.js";
import { paintBuilding } from "./art/buildings.js";
import { boundsOf } from "./squares.js";
import { canPick, poseOf } from "./state.js";
import { NAMES, SIDES } from "./words.js";

/** @import { Cell, State } from "./types.js" */

const ICON_PIXELS = 132;

/** @param {HTMLCanvasElement} canvas @param {string} building @param {number} seat @param {Cell[]} cells */
function paintIcon(canvas, building, seat, cells) {
  const ctx = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { left, top, width, height } = boundsOf(cells);
  const scale = ICON_PIXELS / (Math.max(3, width, height) + 0.2);
  ctx.reset();
  ctx.setTransform(scale, 0, 0, scale, ICON_PIXELS / 2, ICON_PIXELS / 2);
  ctx.translate(-left - width / 2, -top - height / 2);
  paintBuilding(ctx, building, seat, cells);
}

/**
 * @param {State} state
 * @param {number} seat
 * @param {(building: string, event: PointerEvent | null) => void} choose Null from the keyboard.
 * @param {() => void} rotate
 */
export function createTray(state, seat, choose, rotate) {
  const left = el("span");
  const slots = Object.keys(NAMES).map((building) => {
    const icon = el("canvas", { width: ICON_PIXELS, height: ICON_PIXELS, "aria-hidden": "true" });
    const button = el("button", { type: "button", dataset: { building } }, icon);
    let wasHeld = false;
    button.onpointerdown = (event) => {
      wasHeld = state.held?.building === building;
      if (event.button === 0) choose(building, event);
    };
    button.onclick = (event) => {
      if (event.detail === 0) choose(building, null);
      else if (wasHeld) rotate();
    };
    return { building, icon, button, facing: "" };
  });
  const element = el(
    "div",
    {
      class: "cathedral-tray",
      dataset: { seat },
      role: "group",
      "aria-label": gettext("%(side)s’s buildings", { side: SIDES[seat] }),
    },
    el("p", null, el("strong", null, SIDES[seat]), left),
    el(
      "div",
      null,
      slots.map((slot) => slot.button),
    ),
  );

  /** @param {(typeof slots)[number]} slot */
  function showSlot(slot) {
    const { building, icon, button } = slot;
    const { view } = state.frame;
    const own = seat === state.seat;
    const held = own && state.held?.building === building ? state.held : null;
    const { facing, cells } = poseOf(view, seat, held ?? { building, turns: 0 });
    if (facing !== slot.facing) paintIcon(icon, building, seat, cells);
    slot.facing = facing;

    const count = view.stock[seat][building] ?? 1;
    const unplaceable = building !== "CA" && count > 0 && !view.fitting[seat].includes(building);
    const notes = [
      NAMES[building],
      ngettext("%(count)s square", "%(count)s squares", cells.length),
      count ? pgettext("still in hand", "%(count)s left", { count }) : gettext("none left"),
      unplaceable && gettext("no room"),
    ];
    button.ariaLabel = button.title = notes.filter(Boolean).join(", ");
    button.hidden = building === "CA" && (view.phase === "building" || view.turn !== seat);
    button.disabled = !own || !canPick(state, building);
    button.ariaPressed = own ? String(Boolean(held)) : null;
    button.dataset.count = String(count);
    button.classList.toggle("unplaceable", unplaceable);
  }

  function show() {
    const squares = state.frame.view.left[seat];
    setText(left, ngettext("%(count)s square left", "%(count)s squares left", squares));
    element.classList.toggle("own", seat === state.seat);
    element.classList.toggle("rival", state.seat === 1 - seat);
    slots.forEach(showSlot);
  }

  return { element, show };
}
