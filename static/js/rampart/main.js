/** Rampart on the match page: joins the state, the board, the panel and the input. */

import { createSurface } from "../shell/surface.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { describeEvent } from "./announcements.js";
import { paletteOf } from "./art/palette.js";
import { Camera, canZoom } from "./camera.js";
import { Clock } from "./clock.js";
import { createControls } from "./controls.js";
import { createPainter } from "./draw.js";
import { playEvents } from "./effects.js";
import { createHud } from "./hud.js";
import { standing } from "./icons.js";
import { trackKeys } from "./keyboard.js";
import { Keymap } from "./keymap.js";
import { locate } from "./locate.js";
import { createOrders } from "./orders.js";
import { createPanel } from "./panel.js";
import { trackPointing } from "./pointing.js";
import { createSignals } from "./signals.js";
import { createState, hasTask, takeFrame } from "./state.js";
import { ENDINGS, hintFor, statusLine } from "./words.js";

/** @import { Mount, Page } from "../shell/types.js" */
/** @import { State } from "./types.js" */

const BOARD_LABEL = gettext("Battlefield. The keys are listed beside it.");

/** Builds the board once there is a frame to show on it. @param {Page} page @param {State["frame"]} first */
function openBoard(page, first) {
  const state = createState(first, new Clock(page.latency));
  const camera = new Camera();
  const paint = createPainter(state, camera, () => surface.invalidate());
  let keys = new Keymap(0);
  const keymap = () => keys;

  const field = el("div", {
    class: "rampart-field",
    role: "application",
    tabIndex: 0,
    "aria-label": BOARD_LABEL,
  });
  /** @type {import("../shell/surface.js").Surface} */
  const surface = createSurface(field, (ctx, now) => paint(ctx, surface, now));
  const signals = createSignals(page, state);
  const orders = createOrders(page, state, changed);
  const controls = createControls(page, state, orders, (seat) => {
    signals.send(seat);
    surface.invalidate();
  });
  const hud = createHud(page, state, field, surface.invalidate);
  const panel = createPanel(page, state, controls, keymap, changed);
  page.stage.append(hud.element);
  page.panel.append(panel.element);
  const detach = [
    trackPointing(surface, state, camera, controls),
    trackKeys(field, state, keymap, controls),
  ];

  function render() {
    hud.show();
    panel.show(canZoom(state, surface));
    surface.invalidate();
  }

  function changed() {
    render();
    page.refresh();
  }

  return {
    state,
    camera,
    pad: async () => (await import("./pad.js")).padControls(page, state, controls, render),

    /** @param {State["frame"]} frame */
    show(frame) {
      const before = state.view;
      takeFrame(state, frame);
      if (keys.sets.length !== frame.seats.length) keys = new Keymap(frame.seats.length);
      orders.reconcile();
      playEvents(state, before);
      signals.repeat();
      for (const seat of state.hands.keys()) controls.highlight(seat);
      render();
      const hand = state.hands.get(state.pointerSeat);
      if (!hand || !hasTask(frame.view, state.pointerSeat)) return;
      const ownKeys = state.hands.size > 1 || state.padSeats.length ? null : keys.sets[0];
      page.hint(...hintFor(frame.view, state.pointerSeat, hand.device === "touch", ownKeys));
    },

    /** @param {number} seat @param {import("../shell/types.js").Json} data */
    receive(seat, data) {
      signals.receive(seat, data);
      surface.invalidate();
    },

    destroy() {
      for (const stop of [...detach, hud.destroy, surface.destroy]) stop();
      hud.element.remove();
      panel.element.remove();
    },
  };
}

/** Fetches and paints the help's pictures when it is first opened. */
function illustrateHelp() {
  const help = document.querySelector(".rampart-help");
  const opening = new IntersectionObserver(async (entries) => {
    if (!help || !entries.some((entry) => entry.isIntersecting)) return;
    opening.disconnect();
    const { paintHelp } = await import("./help-pictures.js");
    paintHelp(help.querySelectorAll("canvas"));
  });
  if (help) opening.observe(help);
}

/** @type {Mount} */
export function mount(page) {
  /** @type {ReturnType<typeof openBoard> | undefined} */
  let board;
  illustrateHelp();
  return {
    show(frame) {
      board ??= openBoard(page, frame);
      board.show(frame);
    },
    status: () => (board ? statusLine(board.state) : ""),
    seatSummary: ({ view }, seat) => standing(view, seat, page.match.options.lives),
    describe: (event) => describeEvent(event, page.match),
    ending: (reason) => ENDINGS[reason],
    locate: (tile) => (board ? locate(board.camera, tile) : null),
    seatColour: (seat) => paletteOf(seat).main,
    onSignal: (seat, data) => board?.receive(seat, data),
    pad: async () => board?.pad(),
    destroy: () => board?.destroy(),
  };
}
