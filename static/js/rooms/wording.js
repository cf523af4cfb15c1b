// A room in words, for its page and its television.

import { humanise } from "../lobby/fields.js";
import { describeClock } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { guestMark } from "../site/guest-mark.js";
import { gettext } from "../site/i18n.js";

/** @import { NextMatch, Result, Room, Seat } from "./types.js" */

const list = new Intl.ListFormat(document.documentElement.lang);

/** @param {{name: string, guest: boolean}} person */
export const personName = ({ name, guest }) => [
  el("bdi", null, name),
  ...(guest ? guestMark() : []),
];

/** @param {string} level */
export const botName = (level) => gettext("Computer (%(level)s)", { level: humanise(level) });

/** @param {Room} room @param {Seat} seat */
export function sitterName({ members }, { member, bot }) {
  return bot ? botName(bot) : (members.find(({ id }) => id === member)?.name ?? "");
}

/** @param {NextMatch} next */
export const termsText = ({ rules, clock }) =>
  [rules, clock && describeClock(clock)].filter(Boolean).join(" · ");

/** Those with no seat in the next match, or "". @param {Room} room */
export function watchersText({ members, next }) {
  const watchers = members.filter(({ id }) => !next?.seats.some(({ member }) => member === id));
  const names = list.format(watchers.map(({ name }) => name));
  return names && gettext("Watching: %(names)s", { names });
}

/** @param {Result} result */
export function resultText({ seats }) {
  /** @param {string} kind */
  const names = (kind) =>
    list.format(seats.filter(({ result }) => result === kind).map(({ name }) => name));
  const [winners, drawn, losers] = ["win", "draw", "loss"].map(names);
  if (winners && losers) return gettext("%(winners)s beat %(losers)s", { winners, losers });
  if (winners) return gettext("%(winners)s won", { winners });
  if (drawn) return gettext("%(names)s drew", { names: drawn });
  return losers ? gettext("%(losers)s lost", { losers }) : gettext("No result");
}
