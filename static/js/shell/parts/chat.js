/** The chat tab. The server decides which rooms this person has, and sends nothing of the others. */

import { gettext } from "../../site/i18n.js";
import { announce, toast } from "../../site/toast.js";
import { play } from "../sound.js";
import { seatBadge } from "../widgets.js";
import { humanAllies, isOver, seatNumbers } from "../wording.js";
import { addChatTab } from "./chat-tab.js";

/** @type {Record<string, string>} */
const EMPTY = {
  players: gettext("Only the players can read this room. Wish them a good game."),
  team: gettext("Only your allies can read what you write to your team."),
  spectators: gettext("The players cannot read this room until the match is over."),
  over: gettext("Nothing was said here."),
  closed: gettext("This match has no room for spectators."),
};

/** @param {import("../shell.js").Shell} shell */
export function chat(shell) {
  if ("noChat" in shell.root.dataset) return;
  const { id } = shell.present.match;
  const box = addChatTab(shell, "chat", gettext("Chat"), {
    path: `matches/${id}/chat`,
    target: { match: id },
    empty: (room) => EMPTY[room && isOver(shell.present.match) ? "over" : room || "closed"],
    firstRoom: () => (humanAllies(shell.present).length ? "team" : ""),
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
      if (!inSight && room !== "spectators") play("select");
      if (room === "team") {
        // An ally's word cannot wait until the chat is opened.
        (inSight ? announce : toast)(gettext("%(name)s to your team: %(text)s", { name, text }));
      } else if (inSight || room === "players") {
        announce(gettext("%(name)s says: %(text)s", { name, text }));
      }
    },
  });

  shell.on("message", box.receive);
  let { status } = shell.present.match;
  shell.on("facts", (match) => {
    // Each connection begins with a snapshot, which is shown as a jump.
    if (shell.frame.jump) shell.live.socket.send({ type: "listen" });
    else if (match.status !== status) box.load(); // Rooms open at the start and at the end.
    status = match.status;
  });
}
