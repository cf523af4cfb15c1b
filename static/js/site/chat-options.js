/** From the chat: mute it, or block or report a player or the author of a message. */

import { openBlockReportDialog } from "./block-report-dialog.js";
import { el } from "./dom.js";
import { gettext } from "./i18n.js";

/**
 * @param {import("./chat-types.js").Owner} owner
 * @param {object} chat
 * @param {import("./chat-types.js").Message} [chat.message] Its author is the subject. Else the
 *   owner's people are.
 * @param {boolean} chat.muted
 * @param {(muted: boolean) => void} chat.setMuted
 * @param {() => void} chat.blocksChanged
 */
export function openChatOptions(owner, { message, muted, setMuted, blocksChanged }) {
  if (message) {
    const { id, name, guest, text } = message;
    const author = { name, guest, target: { ...owner.target, message: id } };
    const lead = el("blockquote", null, text);
    openBlockReportDialog(gettext("Block or report"), [author], { lead, blocksChanged });
    return;
  }
  const mute = el("input", { type: "checkbox", checked: muted });
  mute.addEventListener("change", () => setMuted(mute.checked));
  openBlockReportDialog(gettext("Mute, block or report"), owner.people?.() ?? [], {
    lead: el("label", null, mute, gettext("Mute all chat")),
    blocksChanged,
  });
}
