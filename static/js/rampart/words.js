/** What the Rampart page says, apart from its lines for events. */

import { seatNumbers, sides } from "../shell/wording.js";
import { gettext } from "../site/i18n.js";
import { castlesOf, ownerAt, readyCannons, shipsLeft, tilesNamed } from "./board.js";
import { hasTask } from "./state.js";
import { affordable } from "./weapons.js";

/** @import { KeySet } from "./keymap.js" */
/** @import { PhaseKind, State, View, Weapon } from "./types.js" */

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

/** A weapon, and how many cannons it costs. @param {Weapon} weapon */
export function weaponName({ kind, cost }) {
  if (kind === "big_gun") return gettext("Big gun: costs %(cost)s", { cost });
  return kind === "balloon" ? gettext("Balloon: costs %(cost)s", { cost }) : gettext("Cannon");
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
 * @param {View} view @param {number} seat @param {boolean} touch
 * @param {KeySet | null} keys Null if several people play here.
 * @returns {[string, string]}
 */
export function hintFor(view, seat, touch, keys) {
  const { phase, fleet, grunts = {}, fires, houses, bonuses, teams } = view;
  const { kind, round } = phase;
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
    weapons: touch
      ? gettext("Swap gives you a big gun, which starts fires, or a balloon, which takes a cannon.")
      : gettext(
          "Rotate to pick a big gun, which starts fires, or a balloon, which takes a cannon.",
        ),
    houses: gettext("You may build over a house, but a grunt comes out."),
    bonuses: gettext("Wall in a gold star, and it pays the points under it."),
    teams: gettext("Your ally is on your side of the map. Your scores are added together."),
  };
  /** @type {keyof typeof tips} */
  let topic = kind;
  const invaded = Object.values(grunts).some(({ x, y }) => ownerAt(view, x, y) === seat);
  if (kind === "battle" && fleet) topic = "ships";
  if (kind === "battle" && invaded) topic = "grunts";
  // The first round's tips are the controls. The extras come after, one at a time.
  if (kind === "battle" && teams && round === 2) topic = "teams";
  if (kind === "cannons" && round > 1 && affordable(view, seat).length > 1) topic = "weapons";
  if (kind === "build" && houses && round === 2) topic = "houses";
  if (kind === "build" && bonuses && round === 3) topic = "bonuses";
  const burning = tilesNamed(fires).some(({ x, y }) => ownerAt(view, x, y) === seat);
  if (kind === "build" && burning) topic = "fires";
  return [topic, tips[topic]];
}
