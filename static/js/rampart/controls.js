/** What a player can do, whatever the device: point, step, rotate and act. */

import { clamp } from "../shell/numbers.js";
import { play } from "../shell/sound.js";
import { gettext, pgettext } from "../site/i18n.js";
import {
  castlesOf,
  flightTicks,
  HEIGHT,
  middle,
  nearestToward,
  readyCannons,
  WIDTH,
} from "./board.js";
import { addEffect } from "./effects.js";
import {
  ghostOf,
  hasTask,
  isOpen,
  markedCastle,
  siteNear,
  startingPoint,
  tileAt,
} from "./state.js";
import { nextWeapon, weaponOf } from "./weapons.js";
import { OBSTACLES } from "./words.js";

/** @import { Page } from "../shell/types.js" */
/** @import { Hand, PhaseKind, Point, State } from "./types.js" */
/** @typedef {ReturnType<typeof createControls>} Controls */

const PIECE_GAP_MS = 250;

/**
 * @param {Page} page
 * @param {State} state
 * @param {ReturnType<typeof import("./orders.js").createOrders>} orders
 * @param {(seat: number) => void} moved
 */
export function createControls(page, state, orders, moved) {
  /** @type {Map<number, number>} When each seat's latest piece was, or will be, sent. */
  const lastPiece = new Map();
  /** @type {Map<number, string>} The phase and castle of each seat's latest highlight. */
  const highlighted = new Map();

  /** A seat's hand, if it has anything to do. @param {number} seat */
  function handOf(seat) {
    return state.frame.interactive && hasTask(state.view, seat) ? state.hands.get(seat) : undefined;
  }

  /** Tells the server which castle is marked, for it to take if time runs out. @param {number} seat */
  async function highlight(seat) {
    const { phase, players } = state.view;
    if (phase.kind !== "choose" || !handOf(seat) || !isOpen(state)) return;
    const castle = markedCastle(state, seat);
    const key = `${phase.number} ${castle}`;
    if (castle === players[seat].home || highlighted.get(seat) === key) return;
    highlighted.set(seat, key);
    // One that is refused, as when a pause begins, is sent again with the next frame.
    if (!(await orders.send(seat, { type: "highlight", castle }))) highlighted.delete(seat);
  }

  /** @param {number} seat @param {Point} to @param {Hand["device"]} device */
  function point(seat, to, device) {
    const hand = state.hands.get(seat);
    if (!hand) return;
    const marked = markedCastle(state, seat);
    Object.assign(hand, { x: clamp(to.x, 0, WIDTH), y: clamp(to.y, 0, HEIGHT), device });
    if (
      state.view.phase.kind === "choose" &&
      handOf(seat) &&
      markedCastle(state, seat) !== marked
    ) {
      play("select");
      highlight(seat);
    }
    moved(seat);
  }

  /** Goes one tile, or while choosing to the next castle. @param {number} seat @param {number} dx @param {number} dy */
  function step(seat, dx, dy) {
    const hand = handOf(seat);
    if (!hand) return;
    const { view } = state;
    if (view.phase.kind === "choose") {
      const from = middle(view.castles[markedCastle(state, seat)]);
      point(seat, nearestToward(castlesOf(view, seat), from, dx, dy) ?? from, "keys");
      return;
    }
    const [x, y] = tileAt(hand);
    /** @param {number} to @param {number} size */
    const kept = (to, size) =>
      page.match.options.cursor_wraps ? (to + size) % size : clamp(to, 0, size - 1);
    point(seat, { x: kept(x + dx, WIDTH) + 0.5, y: kept(y + dy, HEIGHT) + 0.5 }, "keys");
  }

  /** Turns the piece in hand, or picks another weapon. @param {number} seat @param {number} [turns] Anticlockwise. */
  function rotate(seat, turns = 1) {
    const hand = handOf(seat);
    const { view } = state;
    if (!hand) return;
    if (view.phase.kind === "build") hand.rotation = (hand.rotation + turns + 4) % 4;
    else if (view.phase.kind === "cannons" && view.weapons) {
      hand.weapon = nextWeapon(view, seat, hand, turns);
      const { size } = weaponOf(view, hand.weapon);
      if (hand.device !== "mouse") Object.assign(hand, siteNear(view, seat, size, hand));
    } else return;
    play("rotate");
    moved(seat);
  }

  /** The ghost, if it fits. Otherwise says why not. @param {number} seat @param {Hand} hand */
  function fitting(seat, hand) {
    const ghost = ghostOf(state.view, seat, hand);
    const code = ghost.obstacles.find(Boolean);
    if (!code) return ghost.tiles.length ? ghost : null;
    showRefusal(seat, hand, OBSTACLES[code]);
    return null;
  }

  /** @param {number} seat @param {Point} at @param {string} text */
  function showRefusal(seat, { x, y }, text) {
    state.effects = state.effects.filter((effect) => effect.refusedSeat !== seat);
    addEffect(state, { kind: "words", x, y: y - 2, text, refusedSeat: seat });
    page.announce(text);
    play("refuse");
    moved(seat);
  }

  /** @type {Record<PhaseKind, (seat: number, hand: Hand) => unknown>} */
  const actions = {
    choose(seat) {
      play("build");
      orders.send(seat, { type: "choose", castle: markedCastle(state, seat) });
    },

    cannons(seat, hand) {
      const ghost = fitting(seat, hand);
      if (!ghost) return;
      play("place");
      const { x, y, tiles, weapon } = ghost;
      const choice = state.view.weapons && { kind: weapon?.kind };
      hand.weapon = undefined;
      orders.send(seat, { type: "cannon", x, y, ...choice }, { tiles });
      if (hand.device !== "mouse") point(seat, startingPoint(state, seat), hand.device);
    },

    battle(seat, hand) {
      const { view, clock } = state;
      const arrival = Math.floor(clock.arrival());
      const [gun] = readyCannons(view, seat, arrival);
      if (gun === undefined) {
        const armed = readyCannons(view, seat, Infinity).length > 0;
        showRefusal(
          seat,
          hand,
          armed ? pgettext("a cannon", "Reloading") : gettext("No cannon can fire"),
        );
        return;
      }
      const [{ x, y, size }, to] = [view.cannons[gun], tileAt(hand)];
      const lands = arrival + flightTicks({ x, y, size }, to);
      /** @type {import("./types.js").Ball} */
      const ball = { seat, gun, size, from: [x, y], to, launch: clock.now(), lands };
      play(size === 3 ? "boom" : "cannon");
      orders.send(seat, { type: "fire", x: to[0], y: to[1] }, { ball });
    },

    /** A piece that comes a little too soon is shown at once, and sent when the rules allow. */
    async build(seat, hand) {
      const now = performance.now();
      const wait = Math.max((lastPiece.get(seat) ?? -Infinity) + PIECE_GAP_MS - now, 0);
      const ghost = wait <= PIECE_GAP_MS && fitting(seat, hand);
      if (!ghost) return;
      lastPiece.set(seat, now + wait);
      const { x, y, tiles } = ghost;
      const [{ rotation }, { piece }] = [hand, state.view.players[seat]];
      hand.rotation = 0;
      play("build");
      addEffect(state, { kind: "laid", tiles });
      const accepted = await orders.send(
        seat,
        { type: "place", piece, x, y, rotation },
        { tiles, wait },
      );
      const player = state.view.players[seat];
      if (!accepted && player.pieces.length && player.piece === piece) hand.rotation = rotation;
      moved(seat);
    },
  };

  /** Chooses, places or fires. @param {number} seat */
  function act(seat) {
    const hand = handOf(seat);
    if (hand && isOpen(state)) actions[state.view.phase.kind](seat, hand);
  }

  /** Places no more cannons. @param {number} seat */
  function finish(seat) {
    if (handOf(seat) && isOpen(state)) orders.send(seat, { type: "done" });
  }

  return { point, step, rotate, act, finish, highlight };
}
