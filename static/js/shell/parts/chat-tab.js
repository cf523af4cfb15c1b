/** A tab that holds a chat, and counts what was said while it was out of sight. */

import { chatBox } from "../../site/chat-box.js";
import { el } from "../../site/dom.js";
import { gettext, ngettext } from "../../site/i18n.js";
import { addTab } from "./tabs.js";

/**
 * @param {import("../shell.js").Shell} shell
 * @param {string} name Unique, and fit for an id.
 * @param {string} label
 * @param {import("../../site/chat-types.js").Owner} owner
 */
export function addChatTab(shell, name, label, owner) {
  const { tab, panel } = addTab(shell, name, label);
  const badge = el("span", { class: "unread", hidden: true });
  tab.append(badge);
  panel.classList.add("chat");
  let unread = 0;

  /** @param {number} count */
  function setUnread(count) {
    unread = count;
    badge.textContent = ` ${ngettext("%(count)s new", "%(count)s new", count)}`;
    badge.hidden = !count;
    const anyUnread = shell.slot("tabs").querySelector(".unread:not([hidden])") !== null;
    const menu = shell.slot("menu");
    menu.classList.toggle("has-unread", anyUnread);
    menu.ariaLabel = anyUnread ? gettext("Menu, with unread chat") : gettext("Menu");
  }

  return chatBox(panel, {
    ...owner,
    heard(message, inSight) {
      if (!inSight) setUnread(unread + 1);
      owner.heard?.(message, inSight);
    },
    seen: () => setUnread(0),
  });
}
