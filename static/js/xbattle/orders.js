/** Giving orders, whether by mouse, touch or keys. */

import { play } from "../shell/sound.js";
import { isOwn, isSea } from "./state.js";

/** @import { Json, Page } from "../shell/types.js" */
/** @import { State } from "./types.js" */

const LONGEST_CHAIN = 200;
/** How far a chain finds its own way round the sea. */
const DETOUR = 6;
/** @type {Record<string, string>} The option that gives each shot its range. */
const RANGES = { gun: "guns", para: "para" };

/** @typedef {ReturnType<typeof createOrders>} Orders */

/** @param {Page} page @param {State} state @param {() => void} changed */
export function createOrders(page, state, changed) {
  const { grid, options } = state;
  /** @type {((value?: unknown) => void)[]} Chains that were drawn during a countdown. */
  const held = [];

  /** @param {number} cell */
  function flagRefusal(cell) {
    state.effects.push({ kind: "refused", cell, seat: 0, at: performance.now() });
    changed();
  }

  /** @param {number} cell @param {string} why */
  function refuse(cell, why) {
    page.toast(why);
    play("refuse");
    flagRefusal(cell);
  }

  /** @param {Json} order */
  async function send(order) {
    const reply = await page.act(order, { quiet: true });
    if (reply.ok) play(order.type === "build" ? "build" : "select");
    // A held key repeats faster than a gun fires, so "reloading" is not shown.
    else if (reply.code !== "reloading") refuse(order.cell ?? order.cells[0], reply.message);
    return reply.ok;
  }

  /** Sends an order, or for a shot, asks for its target. @param {Json} order */
  function give(order) {
    const { type, cell, standing = false } = order;
    const range = options[RANGES[type]];
    // An impossible shot is sent anyway, so that the server's refusal says why.
    if (type in RANGES && !(range && isOwn(state, cell))) send({ ...order, target: cell });
    else if (type in RANGES) state.shot = { type, cell, standing, reach: grid.within(cell, range) };
    else send(order);
    changed();
  }

  /** @param {number} target @param {boolean} again Whether to go on aiming afterwards. */
  function fire(target, again) {
    if (!state.shot) return;
    const { type, cell, standing } = state.shot;
    if (target !== cell) send({ type, cell, target, standing });
    if (!again || standing) state.shot = null;
    changed();
  }

  /** Leads the chain being drawn to a cell, or back to it. @param {number} cell */
  function extend(cell) {
    const { route, view } = state;
    if (!route) return;
    const last = route[route.length - 1];
    if (route.includes(cell)) route.length = route.indexOf(cell) + 1;
    else {
      const open = (/** @type {number} */ next) => !isSea(view, next) && !route.includes(next);
      route.push(...grid.way(last, cell, DETOUR, open).slice(0, LONGEST_CHAIN - route.length));
    }
  }

  /** Sends the chain being drawn, and shows it until it is answered. @param {boolean} only */
  async function sendChain(only) {
    const cells = state.route;
    state.route = null;
    if (cells && cells.length > 1) {
      state.sent.add(cells);
      changed();
      if (state.inCountdown) await new Promise((go) => held.push(go));
      if (state.canOrder) await send({ type: "chain", cells, only });
      state.sent.delete(cells);
    }
    changed();
  }

  /** Drops whatever is half done. Tells whether anything was. */
  function abandon() {
    const busy = Boolean(state.route ?? state.area ?? state.shot);
    Object.assign(state, { route: null, area: null, shot: null });
    changed();
    return busy;
  }

  /** @param {string} tool */
  function choose(tool) {
    state.tool = tool;
    abandon();
  }

  function release() {
    if (!state.inCountdown) for (const go of held.splice(0)) go();
  }

  return { give, fire, extend, sendChain, abandon, choose, refuse, release };
}
