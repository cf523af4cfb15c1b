/** What the Rampart page says, apart from its lines for events. */

import { seatNumbers, sides } from "../shell/wording.js";
import { gettext, ngettext, pgettext } from "../site/i18n.js";
import { castlesOf, ownerAt, readyCannons, shipsLeft, tilesNamed } from "./board.js";
import { keyName } from "./keymap.js";
import { hasTask } from "./state.js";
import { affordable } from "./weapons.js";

/** @import { KeySet } from "./keymap.js" */
/** @import { PhaseKind, State, View, Weapon } from "./types.js" */

/** @type {Record<PhaseKind, {title: string, advice: string, action: string}>} */
export const PHASES = {
  choose: {
    title: gettext("Choose a castle"),
    advice: gettext("Its first wall is free"),
    action: gettext("Choose"),
  },
  cannons: {
    title: gettext("Place cannons"),
    advice: gettext("Inside your walls"),
    action: pgettext("verb", "Place"),
  },
  battle: {
    title: pgettext("Rampart phase", "Battle"),
    advice: gettext("Ready, aim, fire"),
    action: pgettext("verb", "Fire"),
  },
  build: {
    title: pgettext("Rampart phase", "Rebuild"),
    advice: gettext("Wall in a castle, or lose a life"),
    action: pgettext("verb", "Place"),
  },
};

/** @type {Record<string, string>} */
export const OBSTACLES = {
  not_your_land: gettext("Not your land"),
  occupied: gettext("Something is in the way"),
  not_enclosed: gettext("Only inside your walls"),
};

/** @type {Record<string, string>} */
export const ENDINGS = {
  last_standing: gettext("No enemy has a life left."),
  score: gettext("The highest score decides it."),
  tied: gettext("The scores are level."),
  conquest: gettext("Every castle on the bank is walled in."),
  fleet_sunk: gettext("The last fleet is sunk."),
  overrun: gettext("The last castle has fallen."),
};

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
  if (!fleet)
    return phase.round > rounds
      ? gettext("Deciding round")
      : gettext("Round %(round)s of %(rounds)s", { round: phase.round, rounds });
  const left = shipsLeft(view);
  const level = gettext("Level %(level)s of %(levels)s", {
    level: fleet.level,
    levels: fleet.levels,
  });
  const ships = left
    ? ngettext("%(count)s ship", "%(count)s ships", left)
    : pgettext("a level", "won");
  return `${level} · ${ships}`;
}

/** The banner's second line. @param {State} state */
export function adviceLine({ view, frame }) {
  const { kind, number } = view.phase;
  if (kind !== "choose" || number === 1) return PHASES[kind].advice;
  const beaten = seatNumbers(frame.match).filter((seat) => hasTask(view, seat));
  return ngettext("%(sides)s must start again", "%(sides)s must start again", beaten.length, {
    sides: sides(frame.match, beaten),
  });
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
    return kind === "build" && names
      ? gettext("%(sides)s: no castle is walled in", { sides: names })
      : PHASES[kind].title;
  }
  const player = view.players[seat];
  if (player.out) return gettext("You are out. The others play on.");
  if (!hasTask(view, seat)) return gettext("Waiting for the others");
  if (kind === "choose") return gettext("Choose your home castle");
  if (kind === "cannons") {
    return ngettext(
      "Place %(count)s cannon inside your walls",
      "Place %(count)s cannons inside your walls",
      player.to_place,
    );
  }
  if (kind === "battle") {
    if (view.fleet && !shipsLeft(view)) return gettext("The fleet is sunk!");
    if (!readyCannons(view, seat, Infinity).length)
      return gettext("You have no cannon that can fire");
    return view.fleet ? gettext("Sink the ships") : gettext("Fire at the enemy’s walls");
  }
  const held = castlesHeld(view, seat);
  return held
    ? ngettext(
        "%(count)s castle walled in. Build on!",
        "%(count)s castles walled in. Build on!",
        held,
      )
    : gettext("Wall in a castle, or lose a life");
}

/** How to act in each phase. @param {boolean} touch @param {KeySet | null} keys */
function controlTips(touch, keys) {
  if (touch) {
    return {
      choose: gettext("Tap a castle, then Choose."),
      cannons: gettext("Drag anywhere to move the cannon, then Place."),
      fire: gettext("Tap to fire."),
      build: gettext("Drag, Rotate, Place."),
    };
  }
  if (!keys) {
    return {
      choose: gettext("Point or step to a castle. Press your place key to take it."),
      cannons: gettext("Press your place key to place each cannon."),
      fire: gettext("Press your place key to fire."),
      build: gettext("Press your place key to place a piece. Your rotate key turns it."),
    };
  }
  const names = { key: keyName(keys.act), rotate_key: keyName(keys.rotate) };
  return {
    choose: gettext("Point or step to a castle. Click or press %(key)s to take it.", names),
    cannons: gettext("Click or press %(key)s to place each cannon.", names),
    fire: gettext("Click or press %(key)s to fire.", names),
    build: gettext(
      "Click or press %(key)s to place a piece. Right-click or %(rotate_key)s rotates.",
      names,
    ),
  };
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
  const { choose, cannons, fire, build } = controlTips(touch, keys);
  const tips = {
    choose,
    cannons,
    battle: `${fire} ${gettext("Scattered holes are hard to mend.")}`,
    build: `${gettext("Close every gap, corners too.")} ${build}`,
    ships: `${fire} ${gettext("Aim ahead of a ship that is moving.")}`,
    grunts: gettext("Grunts wreck any castle that they reach. Shoot them, or wall them in."),
    fires: gettext("A fire blocks building for three rounds. Go round it."),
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
