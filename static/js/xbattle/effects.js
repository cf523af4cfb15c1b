/** Sounds, flashes and first-game hints for what an update brings. */

import { play } from "../shell/sound.js";
import { gettext } from "../site/i18n.js";
import { isHostile, isOwn } from "./state.js";
import { BY_TOUCH } from "./toolbar.js";

/** @import { Frame, Page } from "../shell/types.js" */
/** @import { State, View } from "./types.js" */

/** The least time between two battle sounds. */
const CLASH_MS = 1500;
/** A hint stays at least this long before the next takes its place. */
const HINT_MS = 8000;

/** @param {Page} page @param {State} state */
export function createEffects(page, state) {
  let [clashedAt, hintedAt] = [-Infinity, -Infinity];
  const hinted = new Set();

  /** @param {Frame<View>} frame @param {number} at */
  function shots({ events }, at) {
    for (const { type, seat, cell, target } of events) {
      if ((type !== "gun" && type !== "para") || target === undefined) continue;
      state.effects.push({ kind: type, cell: target, from: cell, seat, at });
      if (seat === state.seat) play(type === "gun" ? "cannon" : "rotate");
    }
  }

  /** A town that nobody held falls without an event. @param {Frame<View>} frame @param {View} before @param {number} at */
  function captures({ events }, before, at) {
    const entered = Object.keys(state.view.towns)
      .map(Number)
      .filter((cell) => !(cell in before.cells) && isOwn(state, cell))
      .map((cell) => ({ cell, seat: state.seat ?? 0, from: -1 }));
    for (const { cell, seat, from } of [
      ...events.filter(({ type }) => type === "taken"),
      ...entered,
    ]) {
      state.effects.push({ kind: "taken", cell, seat, at });
      if (seat === state.seat) play("capture");
      else if (from === state.seat) play("explosion");
    }
  }

  /** @param {View} before @param {number} at */
  function clashes(before, at) {
    const begun = Object.entries(state.view.battles).some(
      ([cell, forces]) =>
        !(cell in before.battles) && (state.seat === null || state.seat in forces),
    );
    if (!begun || at - clashedAt < CLASH_MS) return;
    clashedAt = at;
    play("fight");
  }

  /** @param {number} at */
  function hints(at) {
    if (!state.canOrder || at - hintedAt < HINT_MS || hinted.has("attack")) return;
    const { view, grid, options } = state;
    const own = grid.cells.filter((cell) => isOwn(state, cell));
    const facing = own.some((cell) => grid.neighbours[cell].some((next) => isHostile(state, next)));
    const allIn = BY_TOUCH
      ? gettext("Tap the enemy to send all in.")
      : gettext("Click the enemy to send all in.");
    const how = options.attack ? allIn : gettext("One is not enough.");
    /** @type {[key: string, due: boolean, text: string][]} */
    const all = [
      [
        "drag",
        true,
        gettext("Drag from your cell, and troops follow. Take towns: they make more."),
      ],
      [
        "side",
        own.some((cell) => view.cells[cell][2]),
        BY_TOUCH
          ? gettext("Tap a cell’s side to switch that arrow, or its middle to clear all.")
          : gettext("Click a cell’s side to switch that arrow, or its middle to clear all."),
      ],
      [
        "ping",
        state.canPing,
        gettext("Choose Ping and then a cell, to point it out to your allies."),
      ],
      ["hold", BY_TOUCH, gettext("Hold a finger on a cell to see its troops. Pinch to zoom.")],
      ["attack", facing, `${gettext("Attack from two or three sides at once.")} ${how}`],
    ];
    const [key, , text] = all.find(([name, due]) => due && !hinted.has(name)) ?? [];
    if (!key || !text) return;
    hinted.add(key);
    hintedAt = at;
    page.hint(key, text);
  }

  /** @param {Frame<View>} frame @param {View} before */
  return (frame, before) => {
    const at = performance.now();
    hints(at);
    if (frame.jump || document.hidden) return;
    shots(frame, at);
    captures(frame, before, at);
    clashes(before, at);
  };
}
