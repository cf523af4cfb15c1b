// Matches that take one tap, and the terms of every match that a page makes. Any page may import it.

import { api } from "../site/http.js";
import { goAfter } from "../site/navigate.js";
import { getPref, setPref } from "../site/prefs.js";

/** @typedef {Pick<import("./types.js").Game, "name" | "bots" | "realtime">} Game */

/**
 * What this person last chose in the game's create dialog.
 * @param {Game} game
 * @returns {{preset?: string, level?: string}}
 */
export function lastChoices(game) {
  return getPref(`lobby.${game.name}`, {});
}

/** @param {Game} game @param {{preset?: string, level?: string}} choices */
export function rememberChoices(game, choices) {
  setPref(`lobby.${game.name}`, { ...lastChoices(game), ...choices });
}

/** The level that this person last chose, or else the weakest: `beginner`. @param {Game} game */
export function preferredLevel(game) {
  const { level = "" } = lastChoices(game);
  return game.bots.includes(level) ? level : game.bots[0];
}

/**
 * Asks for a seat and goes to its match. A second call meanwhile shares the first one's request.
 * Rejects with an `ApiError`.
 * @param {"matches" | "challenges" | "pairing"} route
 * @param {Game} game
 * @param {object} [terms]
 */
export function openMatch(route, game, terms) {
  const body = { ...pageTerms(game), ...terms };
  return goAfter(async () => `/matches/${(await api("POST", route, body)).id}`);
}

/** A real-time match that a page makes waits until its people are ready. @param {Game} game */
export function pageTerms(game) {
  return { game: game.name, ...(game.realtime && { ready: true }) };
}

/** With no dialog, nobody has agreed to spectators who see their secrets. */
const ONE_TAP = { seat: "random", spectators: "fair" };

/** Goes to a new match against the computer, on the game's first rules. @param {Game} game */
export function playComputer(game) {
  return openMatch("matches", game, { ...ONE_TAP, bot: preferredLevel(game) });
}

/** Goes to a new match that waits for whoever has its link. @param {Game} game */
export function inviteFriend(game) {
  return openMatch("matches", game, { ...ONE_TAP, listed: false });
}
