/** The chat tab. The server decides which rooms this person has, and sends nothing of the others. */

import { chatBox } from "../../site/chat-box.js";
import { el } from "../../site/dom.js";
import { gettext } from "../../site/i18n.js";
import { announce } from "../../site/toast.js";
import { play } from "../sound.js";
import { seatBadge } from "../widgets.js";
import { isOver, seatNumbers } from "../wording.js";
import { addTab } from "./tabs.js";

/** @type {Record<string, string>} */
const EMPTY = {
  players: "Only the players can read this room. Wish them a good game.",
  spectators: "The players cannot read this room until the match is over.",
  over: "Nothing was said here.",
  closed: "This match has no room for spectators.",
};

/** @param {import("../shell.js").Shell} shell */
export function chat(shell) {
  if ("noChat" in shell.root.dataset) return;
  const { id } = shell.present.match;
  const { tab, panel } = addTab(shell, "chat", "Chat");
  const badge = el("span", { class: "unread", hidden: true });
  tab.append(badge);
  panel.classList.add("chat");
  let unread = 0;

  /** @param {number} count */
  function setUnread(count) {
    unread = count;
    badge.textContent = ` ${count} new`;
    badge.hidden = !count;
    const menu = shell.slot("menu");
    menu.classList.toggle("has-unread", count > 0);
    menu.ariaLabel = count ? gettext("Menu, with unread chat") : gettext("Menu");
  }

  const box = chatBox(panel, {
    path: `matches/${id}/chat`,
    target: { match: id },
    empty: (room) => EMPTY[room && isOver(shell.present.match) ? "over" : room || "closed"],
    badge: (seat) => seatBadge(shell, seat),
    people() {
      const { match, seats } = shell.present;
      return seatNumbers(match).flatMap((seat) => {
        const { name, guest, bot } = match.seats[seat];
        const target = { match: id, seat };
        return name && !bot && !seats.includes(seat) ? [{ name, guest, target }] : [];
      });
    },
    heard({ room, name, text }, inSight) {
      if (!inSight) setUnread(unread + 1);
      if (!inSight && room === "players") play("select");
      if (inSight || room === "players") announce(`${name} says: ${text}`);
    },
    seen: () => setUnread(0),
  });

  shell.on("message", box.receive);
  let wasOver = isOver(shell.present.match);
  shell.on("facts", (match) => {
    // Each connection begins with a snapshot, which is shown as a jump.
    if (shell.frame.jump) shell.live.socket.send({ type: "listen" });
    else if (isOver(match) && !wasOver) box.load();
    wasOver = isOver(match);
  });
}
