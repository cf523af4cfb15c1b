/** The chat tab. The server decides which rooms this person has, and sends nothing of the others. */

import { el } from "../../site/dom.js";
import { guestMark } from "../../site/guest-mark.js";
import { api } from "../../site/http.js";
import { gettext } from "../../site/i18n.js";
import { getPref, setPref } from "../../site/prefs.js";
import { announce, toast } from "../../site/toast.js";
import { play } from "../sound.js";
import { seatBadge } from "../widgets.js";
import { isOver, titled } from "../wording.js";
import { addTab } from "./tabs.js";

/**
 * @typedef {object} Message
 * @property {number} id
 * @property {string} room
 * @property {string} name
 * @property {boolean} guest
 * @property {number | null} seat
 * @property {string} text
 * @property {string} sent_at
 * @property {boolean} yours
 */

const KEPT = 300;
/** A reader who is this near the end of the list is kept at its end. */
const STICK_PX = 24;
/** @type {Record<string, string>} */
const EMPTY = {
  players: "Only the players can read this room. Wish them a good game.",
  spectators: "The players cannot read this room until the match is over.",
  over: "Nothing was said here.",
  closed: "This match has no room for spectators.",
  muted: "You have muted the chat.",
};

/** @param {import("../shell.js").Shell} shell */
export function chat(shell) {
  if ("noChat" in shell.root.dataset) return;
  const path = `matches/${shell.present.match.id}/chat`;
  const { tab, panel } = addTab(shell, "chat", "Chat");
  const badge = el("span", { class: "unread", hidden: true });
  const list = el("ol", { class: "chat-lines", tabIndex: 0, "aria-label": "Messages" });
  const room = el("select", { "aria-label": "Room", hidden: true, onchange: redraw });
  const box = el("input", {
    "aria-label": "Message",
    placeholder: gettext("Write a message"),
    maxLength: 300,
    autocomplete: "off",
    enterKeyHint: "send",
  });
  const more = { type: "button", class: "button small", "aria-label": "Mute, block or report" };
  const options = el(
    "button",
    { ...more, title: more["aria-label"], onclick: () => manage() },
    "⋯",
  );
  tab.append(badge);
  panel.classList.add("chat");
  panel.append(list, el("form", { onsubmit: send }, room, box, options));
  /** @type {Message[]} */
  let messages = [];
  let muted = getPref("chat.muted", false);
  let turnedOff = false;
  let readOnly = false;
  let unread = 0;
  let asked = 0;

  /** @param {Message} [message] */
  async function manage(message) {
    const { openChatOptions } = await import("./chat-options.js");
    openChatOptions(shell, { message, muted, setMuted, blocksChanged: load });
  }

  /** @param {boolean} value */
  function setMuted(value) {
    muted = value;
    setPref("chat.muted", muted);
    redraw();
  }

  /** @param {Message} message */
  function line(message) {
    const { id, name, guest, seat, text, sent_at, yours } = message;
    const author = el("bdi", null, name);
    const blockOrReport = {
      type: "button",
      title: "Block or report",
      onclick: () => manage(message),
    };
    return el(
      "li",
      { title: new Date(sent_at).toLocaleString(), dataset: { id } },
      seat !== null && seatBadge(shell, seat),
      yours ? el("b", null, author) : el("button", blockOrReport, author),
      guest && guestMark(),
      " ",
      el("bdi", null, text),
    );
  }

  /** @param {Message} message */
  function isShown(message) {
    return !muted && message.room === room.value;
  }

  function redraw() {
    const open = isOver(shell.present.match) ? "over" : room.value;
    list.dataset.empty = EMPTY[muted ? "muted" : room.value ? open : "closed"];
    if (turnedOff) list.dataset.empty = gettext("Chat is turned off on this site.");
    list.replaceChildren(...messages.filter(isShown).map(line));
    box.disabled = muted || readOnly || !room.value;
    box.placeholder = readOnly ? gettext("Only members can write") : gettext("Write a message");
    list.scrollTop = list.scrollHeight;
  }

  /** @param {number} count */
  function setUnread(count) {
    unread = count;
    badge.textContent = ` ${count} new`;
    badge.hidden = !count;
    const menu = shell.slot("menu");
    menu.classList.toggle("has-unread", count > 0);
    menu.ariaLabel = count ? gettext("Menu, with unread chat") : gettext("Menu");
  }

  /** @param {Message} message */
  function add(message) {
    if (messages.some(({ id }) => id === message.id)) return;
    messages = [...messages.slice(1 - KEPT), message];
    if (!isShown(message)) return;
    const atEnd = list.scrollHeight - list.scrollTop - list.clientHeight < STICK_PX;
    list.append(line(message));
    if (list.childElementCount > KEPT) list.firstElementChild?.remove();
    if (atEnd || message.yours) list.scrollTop = list.scrollHeight;
    if (message.yours) return;
    const inSight = list.clientHeight > 0;
    if (!inSight) setUnread(unread + 1);
    if (!inSight && message.room === "players") play("select");
    if (inSight || message.room === "players") announce(`${message.name} says: ${message.text}`);
  }

  async function load() {
    const [requestId, known] = [++asked, new Set(messages)];
    /** @type {{rooms: string[], messages: Message[], off?: boolean, read_only?: boolean} | null} */
    const stored = await api("GET", path).catch(() => null);
    if (!stored || requestId !== asked) return;
    turnedOff = Boolean(stored.off);
    readOnly = Boolean(stored.read_only);
    const ids = new Set(stored.messages.map(({ id }) => id));
    const meanwhile = messages.filter((each) => !known.has(each) && !ids.has(each.id));
    messages = [...stored.messages, ...meanwhile];
    const chosen = room.value;
    room.replaceChildren(
      ...stored.rooms.map((name) => new Option(titled(name), name, false, name === chosen)),
    );
    room.hidden = stored.rooms.length < 2;
    redraw();
  }

  /** @param {SubmitEvent} event */
  async function send(event) {
    event.preventDefault();
    const text = box.value;
    if (!text.trim()) return;
    box.value = "";
    try {
      add(await api("POST", path, { text, room: room.value }));
    } catch (error) {
      box.value ||= text;
      toast(/** @type {Error} */ (error).message);
    }
  }

  // What is typed here is not for the game, whose keys may be handled anywhere on the page.
  box.addEventListener("keydown", (event) => event.key !== "Escape" && event.stopPropagation());
  new ResizeObserver(() => {
    if (list.clientHeight) setUnread(0);
    list.scrollTop = list.scrollHeight;
  }).observe(list);

  // The history is read once the socket listens, so that nothing falls between the two.
  shell.on("message", ({ type, message }) => {
    if (type === "listening") load();
    if (type === "chat") add(message);
  });
  let wasOver = isOver(shell.present.match);
  shell.on("facts", (match) => {
    // Each connection begins with a snapshot, which is shown as a jump.
    if (shell.frame.jump) shell.live.socket.send({ type: "listen" });
    else if (isOver(match) && !wasOver) load();
    wasOver = isOver(match);
  });
  box.disabled = true;
}
