/** From the chat: mute it, or block or report a player or the author of a message. */

import { openBlockReportDialog } from "../../site/block-report-dialog.js";
import { el } from "../../site/dom.js";
import { seatNumbers } from "../wording.js";

/**
 * @param {import("../shell.js").Shell} shell
 * @param {object} chat
 * @param {import("./chat.js").Message} [chat.message] Its author is the subject. Else the players are.
 * @param {boolean} chat.muted
 * @param {(muted: boolean) => void} chat.setMuted
 * @param {() => void} chat.blocksChanged
 */
export function openChatOptions(shell, { message, muted, setMuted, blocksChanged }) {
  const { match, seats } = shell.present;
  const people = message
    ? [
        {
          name: message.name,
          guest: message.guest,
          target: { match: match.id, message: message.id },
        },
      ]
    : seatNumbers(match).flatMap((seat) => {
        const { name, guest, bot } = match.seats[seat];
        const target = { match: match.id, seat };
        return name && !bot && !seats.includes(seat) ? [{ name, guest, target }] : [];
      });
  const mute = el("input", { type: "checkbox", checked: muted });
  mute.addEventListener("change", () => setMuted(mute.checked));
  const lead = message
    ? el("blockquote", null, message.text)
    : el("label", null, mute, "Mute all chat");
  openBlockReportDialog(message ? "Block or report" : "Mute, block or report", people, {
    lead,
    blocksChanged,
  });
}
