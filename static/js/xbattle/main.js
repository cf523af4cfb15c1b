/** XBattle on the match page: joins the state, the board, the panel and the input. */

import { createSurface } from "../shell/surface.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { PALETTES } from "./art/palette.js";
import { createCallout } from "./callout.js";
import { createChart } from "./chart.js";
import { createCursor } from "./cursor.js";
import { createPainter } from "./draw.js";
import { createEffects } from "./effects.js";
import { trackGestures } from "./gestures.js";
import { trackKeys } from "./keys.js";
import { locate } from "./locate.js";
import { createOrders } from "./orders.js";
import { createPings } from "./pings.js";
import { MEASURES, standing } from "./standings.js";
import { createState, isOwn, takeFrame } from "./state.js";
import { createToolbar } from "./toolbar.js";
import { trackTurning } from "./turning.js";
import { describeCell, describeEvent, ENDINGS, statusLine } from "./words.js";
import { trackZoom } from "./zoom.js";

/** @import { Frame, Mount, Page } from "../shell/types.js" */
/** @import { View } from "./types.js" */

const BOARD_LABEL = gettext(
  "Board. Arrows move the cursor, and with Shift lay vectors. Enter begins and ends a chain.",
);
/** A player whose cells would have a smaller radius than this, in pixels, begins zoomed in on their own. */
const [MIN_CELL_RADIUS, ZOOMED_CELL_RADIUS] = [11, 18];
/** A board with less room than this would lose most of the map that way, so it begins whole. */
const ROOMY_PIXELS = 520;

/** @type {Mount} */
export function mount(page) {
  /** @type {ReturnType<typeof openBoard> | undefined} The first view says what the board is. */
  let board;
  const tools = el("div", { class: "xbattle-spare" });
  // The style sheet puts this heading over the figures of many sides.
  const columns = JSON.stringify(`${MEASURES.land} ${MEASURES.troops}`);
  document.body.style.setProperty("--xbattle-columns", columns);
  return {
    tools,
    show(frame) {
      board ??= openBoard(page, frame.view, tools);
      board.show(frame);
    },
    status: (frame) => (board ? statusLine(board.state, frame) : ""),
    seatSummary: (frame, seat) => standing(frame.view, seat),
    describe: (event) => describeEvent(event, page.match),
    ending: (reason) => ENDINGS[reason],
    onSignal: (seat, data) => board?.pings.receive(seat, data),
    locate: (cell) => (board ? locate(board.state, cell) : null),
    seatColour: (seat) => PALETTES[seat].colour,
    pad: async () => board?.pad(),
    destroy: () => board?.destroy(),
  };
}

/** @param {Page} page @param {View} first @param {HTMLElement} tools */
function openBoard(page, first, tools) {
  const state = createState(first, page.match.options);
  const { camera, grid } = state;
  let paint = createPainter(state);
  const element = el("div", {
    class: "xbattle-board",
    role: "application",
    tabIndex: 0,
    "aria-label": BOARD_LABEL,
  });
  page.stage.append(element);
  let focused = false;
  const surface = createSurface(element, (ctx, now) => {
    camera.resize(surface.width, surface.height);
    if (state.canOrder && !focused) focusOwnCells();
    return paint(ctx, surface.ratio, now);
  });
  const orders = createOrders(page, state, changed);
  const pings = createPings(page, state, { changed, describe });
  const toolbar = createToolbar(element, state, orders, changed);
  const cursor = createCursor(element, page, state, orders, { changed, describe, pings });
  const callout = createCallout(state);
  element.append(callout.element);
  const chart = createChart(page.match);
  const playEffects = createEffects(page, state);
  const panel = el("div", { class: "xbattle-panel" }, chart.element, toolbar.elements);
  tools.append(toolbar.spareCount);
  page.panel.append(panel);

  /** @param {number} cell */
  function describe(cell) {
    const [x, y] = grid.place(cell);
    return `${x + 1}, ${y + 1}: ${describeCell(state, page.match, cell)}`;
  }

  trackZoom(surface, camera, changed);
  const detachers = [
    trackGestures(surface, state, orders, pings, changed),
    trackKeys(element, page, state, orders, {
      cursor,
      pings,
      shortcuts: toolbar.shortcuts,
    }),
    trackTurning(state, (turned) => {
      element.toggleAttribute("data-turned", turned);
      paint = createPainter(state);
      surface.invalidate();
    }),
    surface.destroy,
  ];

  function focusOwnCells() {
    focused = true;
    if (document.activeElement === document.body) element.focus({ preventScroll: true });
    if (Math.min(camera.width, camera.height) < ROOMY_PIXELS) return;
    const own = grid.cells.filter((cell) => isOwn(state, cell));
    if (own.length && camera.cellRadius < MIN_CELL_RADIUS) camera.frame(own, ZOOMED_CELL_RADIUS);
  }

  function showPanel() {
    const cell = state.cursor ?? state.touched ?? state.hover?.cell;
    const about = cell === undefined ? "" : describe(cell);
    toolbar.show(about);
    callout.show(cell, about);
  }

  function changed() {
    showPanel();
    surface.invalidate();
    page.refresh();
  }

  return {
    state,
    pings,
    async pad() {
      const { padControls } = await import("./pad.js");
      return padControls(page, state, orders, { cursor, pings, toolbar, changed });
    },
    /** @param {Frame<View>} frame */
    show(frame) {
      const before = state.view;
      const different = takeFrame(state, frame);
      orders.release();
      playEffects(frame, before);
      showPanel();
      chart.show(state.view);
      if (different || state.effects.length) surface.invalidate();
    },
    destroy() {
      for (const detach of detachers) detach();
      for (const part of [element, tools, panel]) part.remove();
    },
  };
}
