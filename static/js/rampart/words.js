/** What the Rampart page says, apart from its lines for events. */

import { seatNumbers, sides } from "../shell/wording.js";
import { castlesOf, readyCannons, shipsLeft } from "./board.js";
import { hasTask } from "./state.js";

/** @import { KeySet } from "./keymap.js" */
/** @import { PhaseKind, State, View } from "./types.js" */

/** @type {Record<PhaseKind, {title: string, advice: string, action: string}>} */
export const PHASES = {
  choose: { title: "Choose a castle", advice: "Its first wall is free", action: "Choose" },
  cannons: { title: "Place cannons", advice: "Inside your walls", action: "Place" },
  battle: { title: "Battle", advice: "Ready, aim, fire", action: "Fire" },
  build: { title: "Rebuild", advice: "Wall in a castle, or lose a life", action: "Place" },
};

/** @type {Record<string, string>} */
export const OBSTACLES = {
  not_your_land: "Not your land",
  occupied: "Something is in the way",
  not_enclosed: "Only inside your walls",
};

/** @type {Record<string, string>} */
export const ENDINGS = {
  last_standing: "No enemy has a life left.",
  score: "The highest score decides it.",
  tied: "The scores are level.",
  conquest: "Every castle on the bank is walled in.",
  fleet_sunk: "The last fleet is sunk.",
  overrun: "The last castle has fallen.",
};

/** @param {number} count @param {string} one @param {string} [many] */
export function counted(count, one, many = `${one}s`) {
  return `${count} ${count === 1 ? one : many}`;
}

/** @param {View} view @param {number} seat */
function castlesHeld(view, seat) {
  return castlesOf(view, seat).filter((castle) => castle.enclosed && !castle.wrecked).length;
}

/** How far the match has come. @param {View} view @param {number} rounds */
export function progress(view, rounds) {
  const { phase, fleet } = view;
  if (!fleet) return phase.round > rounds ? "Deciding round" : `Round ${phase.round} of ${rounds}`;
  const left = shipsLeft(view);
  return `Level ${fleet.level} of ${fleet.levels} · ${left ? counted(left, "ship") : "won"}`;
}

/** The banner's second line. @param {State} state */
export function adviceLine({ view, frame }) {
  const { kind, number } = view.phase;
  if (kind !== "choose" || number === 1) return PHASES[kind].advice;
  const beaten = seatNumbers(frame.match).filter((seat) => hasTask(view, seat));
  return `${sides(frame.match, beaten)} must start again`;
}

/** @param {State} state */
export function statusLine({ view, hands, frame }) {
  const { kind } = view.phase;
  const [seat] = hands.keys();
  if (hands.size !== 1) {
    const exposed = [...hands.keys()].filter(
      (side) => hasTask(view, side) && !castlesHeld(view, side),
    );
    const names = sides(frame.match, exposed);
    return kind === "build" && names ? `${names}: no castle is walled in` : PHASES[kind].title;
  }
  const player = view.players[seat];
  if (player.out) return "You are out. The others play on.";
  if (!hasTask(view, seat)) return "Waiting for the others";
  if (kind === "choose") return "Choose your home castle";
  if (kind === "cannons") return `Place ${counted(player.to_place, "cannon")} inside your walls`;
  if (kind === "battle") {
    if (view.fleet && !shipsLeft(view)) return "The fleet is sunk!";
    if (!readyCannons(view, seat, Infinity).length) return "You have no cannon that can fire";
    return view.fleet ? "Sink the ships" : "Fire at the enemy’s walls";
  }
  const held = castlesHeld(view, seat);
  return held
    ? `${counted(held, "castle")} walled in. Build on!`
    : "Wall in a castle, or lose a life";
}

/**
 * The tip for a first game, and the name by which it is remembered.
 * @param {View} view @param {boolean} touch @param {KeySet | null} keys Null if several people play here.
 * @returns {[string, string]}
 */
export function hintFor({ phase: { kind }, fleet, grunts, fires }, touch, keys) {
  const press = keys ? `Click or press ${keys.act.name}` : "Press your place key";
  const turn = keys ? `Right-click or ${keys.rotate.name} rotates.` : "Your rotate key turns it.";
  const fire = `${touch ? "Tap" : press} to fire.`;
  const tips = {
    choose: touch
      ? "Tap a castle, then Choose."
      : `Point or step to a castle. ${press} to take it.`,
    cannons: touch
      ? "Drag anywhere to move the cannon, then Place."
      : `${press} to place each cannon.`,
    battle: `${fire} Scattered holes are hard to mend.`,
    build: `Close every gap, corners too. ${touch ? "Drag, Rotate, Place." : `${press} to place a piece. ${turn}`}`,
    ships: `${fire} Aim ahead of a ship that is moving.`,
    grunts: "Grunts wreck any castle that they reach. Shoot them, or wall them in.",
    fires: "A fire blocks building for three rounds. Go round it.",
  };
  /** @type {keyof typeof tips} */
  let topic = kind;
  if (fleet && kind === "battle") topic = Object.keys(grunts ?? {}).length ? "grunts" : "ships";
  if (kind === "build" && Object.keys(fires ?? {}).length) topic = "fires";
  return [topic, tips[topic]];
}
