// Following a room, on its own page and on the pages of its matches.

import { gettext } from "../site/i18n.js";
import { followFeed } from "../site/page-feed.js";
import { boardKey, goToBoard } from "../site/to-board.js";

/** @import { Room, State } from "./types.js" */

const HERE_MS = 20_000;

/** @param {string} id @returns {import("../site/chat-types.js").Owner} */
export function partyChat(id) {
  return {
    path: `rooms/${id}/chat`,
    target: { room: id },
    empty: () => gettext("Everyone in the room can read this, all evening."),
  };
}

/**
 * Tells the room that this person is here, and takes them to each match that it starts.
 * @param {string} id
 * @param {object} page
 * @param {(state: State) => void} [page.show]
 * @param {ReturnType<typeof import("../site/chat-box.js").chatBox>} [page.chat]
 * @param {HTMLElement} [page.status]
 */
export function followAsMember(id, { show, chat, status }) {
  let wasIn = false;
  const socket = followFeed(`/ws/v1/rooms/${id}`, "room", {
    status,
    /** @param {Room} room */
    show(room, you) {
      const own = room.members.find((member) => member.id === you.member);
      show?.({ room, own });
      if (own && !wasIn) chat?.load();
      wasIn = Boolean(own);
      if (own && room.match)
        goToBoard(boardKey("room", id), { match: room.match, name: room.title });
    },
    receive(message) {
      chat?.receive(message);
      if (message.type !== "snapshot") return;
      sayHere();
      if (chat) socket.send({ type: "listen" });
    },
  });

  function sayHere() {
    socket.send({ type: "here" });
  }

  setInterval(sayHere, HERE_MS);
  document.addEventListener("visibilitychange", () => document.hidden || sayHere());
}
