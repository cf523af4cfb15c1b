/** What a seat can place inside its walls, and which of those a cursor holds. */

/** @import { Cursor, View, Weapon, WeaponKind } from "./types.js" */

/** @type {Weapon} */
const CANNON = { kind: "cannon", size: 2, cost: 1 };
/** @type {WeaponKind[]} In the order in which a player goes through them. */
export const WEAPON_KINDS = ["cannon", "big_gun", "balloon"];

/** @param {View} view @param {WeaponKind} [kind] @returns {Weapon} */
export function weaponOf(view, kind = "cannon") {
  const offered = view.weapons?.[kind];
  return offered ? { kind, ...offered } : CANNON;
}

/** Those on offer that a seat can still pay for. @param {View} view @param {number} seat */
export function affordable(view, seat) {
  return WEAPON_KINDS.filter((kind) => view.weapons?.[kind])
    .map((kind) => weaponOf(view, kind))
    .filter(({ cost }) => cost <= view.players[seat].to_place);
}

/** The one that a cursor has picked, or a cannon if that now costs too much. @param {View} view @param {number} seat @param {Cursor} [cursor] */
export function heldWeapon(view, seat, cursor) {
  return affordable(view, seat).find(({ kind }) => kind === cursor?.weapon) ?? CANNON;
}

/** The kind some steps on from the one held. @param {View} view @param {number} seat @param {Cursor} cursor @param {number} steps */
export function nextWeapon(view, seat, cursor, steps) {
  const kinds = affordable(view, seat).map(({ kind }) => kind);
  const held = kinds.indexOf(heldWeapon(view, seat, cursor).kind);
  return kinds.at((held + steps) % kinds.length);
}
