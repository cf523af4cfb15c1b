// A room in words, for its page and its television.

import { describeClock } from "../shell/wording.js";
import { el } from "../site/dom.js";
import { listText } from "../site/format.js";
import { guestMark } from "../site/guest-mark.js";
import { gettext, ngettext } from "../site/i18n.js";
import { levelName } from "../site/levels.js";

/** @import { NextMatch, Result, Room, Seat } from "./types.js" */

/** @param {{name: string, guest: boolean}} person */
export const personName = ({ name, guest }) => [
  el("bdi", null, name),
  ...(guest ? guestMark() : []),
];

/** @param {string} level */
export const botName = (level) => gettext("Computer (%(level)s)", { level: levelName(level) });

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
  const names = listText(watchers.map(({ name }) => name));
  return names && gettext("Watching: %(names)s", { names });
}

/** @param {Result} result */
export function resultText({ seats }) {
  /** @param {string} kind */
  const names = (kind) =>
    listText(seats.filter(({ result }) => result === kind).map(({ name }) => name));
  const [winners, drawn, losers] = ["win", "draw", "loss"].map(names);
  /** @param {string} kind */
  const count = (kind) => seats.filter(({ result }) => result === kind).length;
  if (winners && losers) {
    return ngettext("%(winners)s beat %(losers)s", "%(winners)s beat %(losers)s", count("win"), {
      winners,
      losers,
    });
  }
  if (winners) return ngettext("%(winners)s won", "%(winners)s won", count("win"), { winners });
  // Translators: Their match ended in a draw.
  if (drawn) return gettext("%(names)s drew", { names: drawn });
  if (!losers) return gettext("No result");
  return ngettext("%(losers)s lost", "%(losers)s lost", count("loss"), { losers });
}
