/** Orders on their way: each is shown at once, and taken back if the server refuses it. */

import { play } from "../shell/sound.js";
import { addEffect, flashEnclosed } from "./effects.js";
import { predict } from "./prediction.js";

/** @import { Json, Page } from "../shell/types.js" */
/** @import { Ball, Order, State, Tile } from "./types.js" */

/** These refusals get no toast: they show on the board, and are common on a slow connection. */
const SILENT_REFUSALS = ["no_cannon", "wrong_piece", "already_done"];

/** @param {Page} page @param {State} state @param {() => void} changed */
export function createOrders(page, state, changed) {
  /** @type {Set<Order>} */
  const unanswered = new Set();

  function updatePrediction() {
    state.view = predict(state.frame.view, [...unanswered]);
  }

  /**
   * @param {number} seat
   * @param {Json} details The action, without its phase.
   * @param {{ball?: Ball, tiles?: Tile[], wait?: number}} [extra] The ball that it launches, the
   *   tiles that it covers, and how many ms to hold it before sending.
   * @returns {Promise<boolean>} Whether it was accepted.
   */
  async function send(seat, details, { ball, tiles = [], wait = 0 } = {}) {
    const before = state.view;
    const order = { seat, action: { ...details, phase: before.phase.number }, ball };
    unanswered.add(order);
    updatePrediction();
    flashEnclosed(state, before);
    changed();
    if (wait > 0) await new Promise((resume) => setTimeout(resume, wait));
    const reply = await page.act(order.action, { seat, quiet: true });
    unanswered.delete(order);
    updatePrediction();
    if (!reply.ok && details.type !== "highlight") {
      addEffect(state, { kind: "refused", tiles });
      play("refuse");
      if (!SILENT_REFUSALS.includes(reply.code)) page.toast(reply.message);
    }
    changed();
    return reply.ok;
  }

  /** Takes a new frame. A ball that the server confirms flies on from where it has got to here. */
  function reconcile() {
    const { view, events, jump } = state.frame;
    if (jump) for (const order of unanswered) order.ball = undefined;
    for (const { type, seat, ball: id } of events) {
      if (type !== "fired") continue;
      const target = String(view.balls[id]?.to);
      const order = [...unanswered].find(
        (it) => it.seat === seat && String(it.ball?.to) === target,
      );
      if (!order?.ball) continue;
      state.launches.set(String(id), order.ball.launch);
      order.ball = undefined;
    }
    for (const id of state.launches.keys()) if (!view.balls[id]) state.launches.delete(id);
    updatePrediction();
  }

  return { send, reconcile };
}
