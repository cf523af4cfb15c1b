/**
 * The view as it will be once the server has carried out this page's orders. It is made afresh from
 * the server's view each time, so dropping a refused order takes back all that followed from it.
 */

import { CANNON_STRENGTH, footprint, obstacle, pieceTiles, ringOf } from "./board.js";
import { weaponOf } from "./weapons.js";

/** @import { Order, Player, Tile, View } from "./types.js" */

/**
 * Flood-fills from outside through all eight neighbours, and marks what it cannot reach with "+".
 * @param {string[]} rows With "#" for a wall.
 */
export function enclose(rows) {
  const margin = () => Array(rows[0].length + 2).fill("+");
  const grid = [margin(), ...rows.map((row) => [...`+${row.replace(/[^#]/g, "+")}+`]), margin()];
  const outside = [[0, 0]];
  for (const [x, y] of outside) {
    for (let n = 0; n < 9; n++) {
      const [a, b] = [x + (n % 3) - 1, y + Math.floor(n / 3) - 1];
      if (grid[b]?.[a] !== "+") continue;
      grid[b][a] = ".";
      outside.push([a, b]);
    }
  }
  return grid.slice(1, -1).map((row) => row.slice(1, -1).join(""));
}

/** @param {View} view @param {Tile[]} tiles @returns {View} */
function withWalls(view, tiles) {
  const grid = view.map.map((_, y) => [...view.ground[y]]);
  for (const [x, y] of tiles) grid[y][x] = "#";
  const rows = enclose(grid.map((row) => row.join("")));
  /** @template {{x: number, y: number}} T @param {Record<string, T>} things @param {string} mark */
  const marked = (things, mark) =>
    Object.fromEntries(
      Object.entries(things).map(([id, thing]) => {
        const inside = footprint(thing).every(([x, y]) => rows[y][x] === "+");
        return [id, inside ? { ...thing, [mark]: true } : thing];
      }),
    );
  const spared = Object.entries(view.houses ?? {}).filter(
    ([place]) => !tiles.some((tile) => String(tile) === place),
  );
  return {
    ...view,
    houses: Object.fromEntries(spared),
    ground: Object.fromEntries(rows.entries()),
    castles: marked(view.castles, "enclosed"),
    cannons: marked(view.cannons, "armed"),
  };
}

/** @param {View} view @param {number} seat @param {Partial<Player>} change @returns {View} */
function withPlayer(view, seat, change) {
  return { ...view, players: { ...view.players, [seat]: { ...view.players[seat], ...change } } };
}

/**
 * An order's update arrives before its answer, so each of these skips an order already in the view.
 * @type {Record<string, (view: View, order: Order, player: Player, id: string) => View>}
 */
const PREDICTORS = {
  highlight: (view, { seat, action }, player) =>
    player.done ? view : withPlayer(view, seat, { home: action.castle }),

  choose(view, { seat, action }, player) {
    if (player.done) return view;
    const walled = withWalls(view, ringOf(view.castles[action.castle]));
    return withPlayer(walled, seat, { home: action.castle, done: true });
  },

  cannon(view, { seat, action: { x, y, kind } }, player, id) {
    const { size, cost } = weaponOf(view, kind);
    if (footprint({ x, y, size }).some((tile) => obstacle(view, seat, tile, true))) return view;
    const gun = { seat, x, y, size, hp: CANNON_STRENGTH, armed: true };
    const added =
      kind === "balloon"
        ? { balloons: { ...view.balloons, [id]: { seat, x, y } } }
        : { cannons: { ...view.cannons, [id]: gun } };
    const left = player.to_place - cost;
    return withPlayer({ ...view, ...added }, seat, { to_place: left, done: left <= 0 });
  },

  done: (view, { seat }) => withPlayer(view, seat, { done: true }),

  fire(view, { seat, ball }, _, id) {
    if (!ball) return view;
    const balls = { ...view.balls, [id]: ball };
    return withPlayer({ ...view, balls }, seat, { last_fired: ball.gun });
  },

  place(view, { seat, action }, { piece, pieces }) {
    if (action.piece !== piece || !pieces.length) return view;
    const tiles = pieceTiles(view.shapes[pieces[0]], action.rotation, action.x, action.y);
    if (tiles.some((tile) => obstacle(view, seat, tile))) return view;
    return withPlayer(withWalls(view, tiles), seat, { piece: piece + 1, pieces: pieces.slice(1) });
  },
};

/** @param {View} view @param {Order[]} orders In the order of sending. @returns {View} */
export function predict(view, orders) {
  return orders
    .filter(({ action }) => action.phase === view.phase.number)
    .reduce((ahead, order, n) => {
      return PREDICTORS[order.action.type](ahead, order, ahead.players[order.seat], `sent-${n}`);
    }, view);
}
