/** Pings: marks on the map that the server passes to allies alone, and does not store. */

import { play } from "../shell/sound.js";
import { gettext } from "../site/i18n.js";

/** @import { Json, Page } from "../shell/types.js" */
/** @import { State } from "./types.js" */

const SHOWN_MS = 5000;
/** A side's newer pings push out its older ones, so that nobody can cover an ally's map. */
const MOST_FROM_A_SIDE = 3;
/** The least time between two of a side's pings that are heard as well as seen. */
const SOUND_MS = 1000;

/** @typedef {ReturnType<typeof createPings>} Pings */

/**
 * @param {Page} page
 * @param {State} state
 * @param {{changed(): void, describe(cell: number): string}} host
 */
export function createPings(page, state, { changed, describe }) {
  /** @type {Map<number, number>} By seat. */
  const soundedAt = new Map();
  /** @type {number | undefined} */
  let latestFromAlly;

  /** Tells whether it made a sound. @param {number} seat @param {number} cell */
  function add(seat, cell) {
    const ping = { seat, cell, at: performance.now() };
    const others = state.pings.filter((each) => each.seat !== seat || each.cell !== cell);
    const oldest = others.filter((each) => each.seat === seat).at(-MOST_FROM_A_SIDE);
    state.pings = [...others.filter((each) => each !== oldest), ping];
    setTimeout(() => {
      state.pings = state.pings.filter((each) => each !== ping);
      changed();
    }, SHOWN_MS);
    changed();
    if (ping.at - (soundedAt.get(seat) ?? -Infinity) < SOUND_MS) return false;
    soundedAt.set(seat, ping.at);
    play("ping");
    return true;
  }

  return {
    /** @param {number} cell */
    send(cell) {
      if (!state.canPing || state.seat === null) return;
      if (state.tool === "ping") state.tool = "vector";
      page.signal({ ping: cell });
      if (add(state.seat, cell)) page.announce(gettext("Your allies see your ping."));
    },

    /** The data is whatever the ally's program sent. @param {number} seat @param {Json | null} data */
    receive(seat, data) {
      const cell = data?.ping;
      if (!state.grid.cells.includes(cell)) return;
      latestFromAlly = cell;
      const { side } = page.match.seats[seat];
      if (add(seat, cell)) {
        page.announce(gettext("%(side)s pings %(cell)s", { side, cell: describe(cell) }));
      }
    },

    /** The cell that an ally pinged last, even if its mark has gone. */
    latest: () => latestFromAlly,
  };
}
