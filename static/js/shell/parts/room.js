/** In a room's match, for those in the room: its chat, the way back, and on to its next match. */

import { followAsMember, partyChat } from "../../rooms/live.js";
import { gettext } from "../../site/i18n.js";
import { boardKey, markVisited } from "../../site/to-board.js";
import { isOver } from "../wording.js";
import { addChatTab } from "./chat-tab.js";
import { countDownTo } from "./way-back.js";

/** @param {import("../shell.js").Shell} shell @param {string} id The room's. */
export function room(shell, id) {
  const hasChat = !("noChat" in shell.root.dataset);
  const chat = hasChat ? addChatTab(shell, "party", gettext("Room"), partyChat(id)) : undefined;
  let wasOver = isOver(shell.present.match);
  if (!wasOver) markVisited(boardKey("room", id), shell.present.match.id);
  followAsMember(id, { chat });

  // A match that was over when it was opened never counts down, so Back works.
  shell.on("facts", (match) => {
    if (wasOver || !isOver(match)) return;
    wasOver = true;
    countDownTo(shell, `/rooms/${id}`, (seconds) =>
      gettext("To the room in %(seconds)s s", { seconds }),
    );
  });
}
