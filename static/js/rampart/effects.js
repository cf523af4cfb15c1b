/** Turns what has just happened into sights and sounds. */

import { play } from "../shell/sound.js";
import { gettext, pgettext } from "../site/i18n.js";
import { LIFETIMES } from "./art/effects.js";
import {
  areaOf,
  footprint,
  HEIGHT,
  middle,
  nearest,
  ownerAt,
  shipAt,
  shipsLeft,
  TILES,
  WIDTH,
} from "./board.js";
import { weaponOf } from "./weapons.js";

/** @import { GameEvent } from "../shell/types.js" */
/** @import { Effect } from "./art/effects.js" */
/** @import { State, View } from "./types.js" */

/** @type {Record<string, [Effect["kind"], import("../shell/sound.js").SoundName]>} */
const IMPACTS = {
  water: ["splash", "splash"],
  ground: ["dust", "place"],
  castle: ["dust", "place"],
  wall: ["breach", "crumble"],
  destroyed: ["wreck", "explosion"],
  sunk: ["blast", "explosion"],
};

/** @param {State} state @param {Partial<Effect> & Pick<Effect, "kind">} effect */
export function addEffect(state, effect) {
  const born = performance.now();
  // A hidden tab draws nothing, so old effects are dropped here too.
  state.effects = state.effects.filter((old) => born - old.born < LIFETIMES[old.kind]);
  state.effects.push({ x: 0, y: 0, tiles: [], text: "", born, ...effect });
}

/** Lights up the ground that has been enclosed since an earlier view. @param {State} state @param {View} before */
export function flashEnclosed(state, before) {
  const { ground } = state.view;
  if (ground === before.ground) return;
  const tiles = TILES.filter(([x, y]) => ground[y][x] === "+" && before.ground[y][x] === ".");
  if (!tiles.length) return;
  addEffect(state, { kind: "sealed", tiles });
  if (state.hands.has(ownerAt(before, ...tiles[0]))) play("seal");
}

/** One of a phase's last seconds. Its number stands on open water, where it hides no wall. @param {State} state @param {number} second */
export function countDown(state, second) {
  play(second ? "tick" : "horn");
  const wet = (/** @type {number} */ x, /** @type {number} */ y) => ownerAt(state.view, x, y) < 0;
  const open = TILES.filter(([x, y]) => wet(x - 1, y) && wet(x, y) && wet(x + 1, y));
  const spots = open.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
  const spot = nearest(spots, { x: WIDTH / 2, y: HEIGHT / 2 });
  if (second) addEffect(state, { kind: "count", ...spot, text: String(second) });
}

/** Large words over a bank, or for -1 the sea. @param {State} state @param {number} owner @param {string} text */
function showHeadline(state, owner, text) {
  const { x, y, width, height } = areaOf(state.view, [owner]);
  // On a phone the sea's text is moved over the bank, so it sits higher than the bank's.
  const down = owner < 0 ? 0.5 : 0.7;
  const foreign = owner >= 0 && !state.hands.has(owner);
  addEffect(state, { kind: "headline", x: x + width / 2, y: y + height * down, text, foreign });
}

/** Sends down the ships that have gone since an earlier view. @param {State} state @param {View} before */
function sinkShips(state, before) {
  for (const [id, ship] of Object.entries(before.ships ?? {})) {
    if (state.view.ships?.[id]) continue;
    addEffect(state, {
      kind: "sinking",
      ship: ship.kind,
      ...middle(shipAt(ship, state.frame.step)),
    });
  }
}

/** @type {Record<string, (state: State, event: GameEvent) => void>} */
const REACTIONS = {
  phase(state, { kind }) {
    if (kind !== "build") state.breaches = [];
    play(kind === "battle" ? "charge" : "turn");
  },

  fired(state, { ball }) {
    const big = state.view.balls[ball]?.size === 3;
    if (!state.launches.has(String(ball))) play(big ? "boom" : "cannon");
  },

  impact(state, { seat, x, y, hit, points }) {
    const [kind, sound] = IMPACTS[hit] ?? ["blast", "explosion"];
    addEffect(state, { kind, x: x + 0.5, y: y + 0.5 });
    play(sound);
    if (hit === "wall") state.breaches = [...state.breaches, [x, y]];
    if (hit === "sunk" && !shipsLeft(state.view) && !state.frame.match.result) {
      showHeadline(state, -1, gettext("Level won"));
      play("win");
    }
    // A spectator is not shown every wall's points, which would cover the battle.
    if (points && (state.hands.has(seat) || (!state.hands.size && hit !== "wall"))) {
      addEffect(state, { kind: "words", x: x + 0.5, y: y - 0.8, text: `+${points}` });
    }
  },

  placed(state, { seat, tiles }) {
    if (!state.hands.has(seat)) addEffect(state, { kind: "laid", tiles });
  },

  cannon(state, { seat, x, y, kind }) {
    const tiles = footprint({ x, y, size: weaponOf(state.view, kind).size });
    if (!state.hands.has(seat)) addEffect(state, { kind: "laid", tiles });
  },

  captured(state, { cannon }) {
    const gun = state.view.cannons[cannon];
    if (gun)
      addEffect(state, {
        kind: "notice",
        ...middle(gun),
        text: pgettext("a cannon, by a balloon", "Captured"),
      });
    play("rise");
  },

  released(state, { seat, x, y, house }) {
    addEffect(state, { kind: "swept", tiles: [house] });
    addEffect(state, { kind: "dust", x: x + 0.5, y: y + 0.5 });
    if (state.hands.has(seat)) play("fight");
  },

  bonus(state, { seat, x, y, points }) {
    addEffect(state, {
      kind: "notice",
      x: x + 0.5,
      y,
      text: gettext("Bonus +%(points)s", { points }),
      foreign: !state.hands.has(seat),
    });
    if (state.hands.has(seat) || !state.hands.size) play("coins");
  },

  swept: (state, { tiles }) => addEffect(state, { kind: "swept", tiles }),

  settled(state, { seat, castles, points }) {
    showHeadline(state, seat, castles ? `+${points}` : gettext("Life lost"));
    if (!castles && state.hands.has(seat) && !state.frame.match.result) play("lose");
  },

  level: (state, { level }) => showHeadline(state, -1, gettext("Level %(level)s", { level })),

  landed: (state, { x, y }) => addEffect(state, { kind: "dust", x: x + 0.5, y: y + 0.5 }),

  trapped: (state, { x, y }) => addEffect(state, { kind: "blast", x: x + 0.5, y: y + 0.5 }),

  castle(state, { castle, wrecked }) {
    addEffect(state, { kind: wrecked ? "wreck" : "dust", ...middle(state.view.castles[castle]) });
  },
};

/** @param {State} state @param {View} before The view that was on show until this frame. */
export function playEvents(state, before) {
  if (state.frame.jump) {
    Object.assign(state, { effects: [], breaches: [] });
    return;
  }
  flashEnclosed(state, before);
  sinkShips(state, before);
  for (const event of state.frame.events) REACTIONS[event.type]?.(state, event);
}
