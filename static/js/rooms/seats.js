// The next match's seats. The host has a menu for each, and others can take an open one.

import { setOptions } from "../lobby/fields.js";
import { button, refiller } from "../shell/widgets.js";
import { el } from "../site/dom.js";
import { gettext } from "../site/i18n.js";
import { lineup } from "./lineup.js";
import { ask, byId, page } from "./page.js";
import { botName, sitterName } from "./wording.js";

/** @import { Room, Seat, State } from "./types.js" */

/** A menu's value is the body of the request that it makes. @param {{member?: number, bot?: string}} sitter */
const asValue = ({ member, bot }) => JSON.stringify({ member, bot });

/** @param {Room} room */
function sitters({ members, next }) {
  const levels = page.games.find(({ name }) => name === next?.game)?.bots ?? [];
  const seatedBots = next?.seats.flatMap(({ bot }) => bot ?? []) ?? [];
  return [
    { value: asValue({}), title: gettext("Open seat") },
    ...members
      .filter((member) => !member.sitting_out)
      .map(({ id, name, away }) => ({
        value: asValue({ member: id }),
        title: away ? gettext("%(name)s (away)", { name }) : name,
      })),
    ...[...new Set([...levels, ...seatedBots])].map((bot) => ({
      value: asValue({ bot }),
      title: botName(bot),
    })),
  ];
}

/** @returns {(state: State) => void} */
export function seats() {
  const parent = byId("seats");
  const refill = refiller(parent);
  /** @type {Seat[]} */
  let shown = [];

  /** The menus are kept while the sides stay the same, so that one that is open is not closed. */
  function setMenus() {
    for (const menu of parent.querySelectorAll("select")) {
      menu.value = asValue(shown[Number(menu.dataset.seat)]);
    }
  }

  /** @param {Seat} seat @param {number} number */
  function seatMenu({ side }, number) {
    const id = `seat-${number}`;
    const menu = el("select", { id, dataset: { seat: number } });
    menu.addEventListener("change", async () => {
      if (!(await ask(`seats/${number}`, JSON.parse(menu.value)))) setMenus();
    });
    return [el("label", { for: id }, side), menu];
  }

  /** @param {State} state @param {Seat} seat @param {number} number */
  function plainSeat({ room, own }, seat, number) {
    const name = sitterName(room, seat);
    const side = el("span", null, seat.side);
    if (name) return [side, el("bdi", { class: own && seat.member === own.id ? "own" : "" }, name)];
    if (!own) return [side, el("i", null, gettext("Open seat"))];
    const sit = button(gettext("Sit here"), () => ask(`seats/${number}`, { member: own.id }));
    return [side, sit];
  }

  let offered = "";
  return (state) => {
    const { room, own } = state;
    shown = room.next?.seats ?? [];
    if (!own?.host) {
      const names = shown.map((seat) => sitterName(room, seat));
      refill([shown, names, own?.id], () => lineup(shown, (...each) => plainSeat(state, ...each)));
      return;
    }
    refill(
      shown.map(({ side, team }) => [side, team]),
      () => lineup(shown, seatMenu),
    );
    const choices = sitters(room);
    for (const menu of parent.querySelectorAll("select")) {
      if (!menu.length || JSON.stringify(choices) !== offered) setOptions(menu, choices);
    }
    offered = JSON.stringify(choices);
    setMenus();
  };
}
