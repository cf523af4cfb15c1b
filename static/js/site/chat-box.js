/** A chat's messages and the field to write in, for a match, a tournament or a room. */

import { el } from "./dom.js";
import { dateText } from "./format.js";
import { guestMark } from "./guest-mark.js";
import { api } from "./http.js";
import { gettext, pgettext } from "./i18n.js";
import { getPref, setPref } from "./prefs.js";
import { toast } from "./toast.js";

/** @import { Message, Owner } from "./chat-types.js" */

const KEPT = 300;
/** A reader who is this near the end of the list is kept at its end. */
const STICK_PX = 24;
/** @type {Record<string, string>} */
const ROOM_TITLES = {
  players: pgettext("chat room", "Players"),
  team: pgettext("chat room", "Team"),
  spectators: pgettext("chat room", "Spectators"),
};
/** These are read as one list, so that nothing said to a player goes unseen. */
const PLAYERS_ROOMS = ["players", "team"];

/** @param {HTMLElement} panel @param {Owner} owner */
export function chatBox(panel, owner) {
  const { path } = owner;
  const list = el("ol", { class: "chat-lines", tabIndex: 0, "aria-label": gettext("Messages") });
  const room = el("select", { "aria-label": gettext("Room"), hidden: true, onchange: choose });
  const box = el("input", {
    "aria-label": gettext("Message"),
    placeholder: gettext("Write a message"),
    maxLength: 300,
    autocomplete: "off",
    enterKeyHint: "send",
  });
  const more = {
    type: "button",
    class: "button small",
    "aria-label": gettext("Mute, block or report"),
  };
  const options = el(
    "button",
    { ...more, title: more["aria-label"], onclick: () => manage() },
    "⋯",
  );
  panel.append(list, el("form", { onsubmit: send }, room, box, options));
  /** @type {Message[]} */
  let messages = [];
  let muted = getPref("chat.muted", false);
  let turnedOff = false;
  let readOnly = false;
  let asked = 0;
  /** The room that this person picked, or began a message in. */
  let chosen = "";

  function choose() {
    chosen = room.value;
    redraw();
  }

  /** @param {Message} [message] */
  async function manage(message) {
    const { openChatOptions } = await import("./chat-options.js");
    openChatOptions(owner, { message, muted, setMuted, blocksChanged: load });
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
      title: gettext("Block or report"),
      onclick: () => manage(message),
    };
    return el(
      "li",
      { title: dateText(sent_at), dataset: { id, room: message.room } },
      seat !== null && owner.badge?.(seat),
      message.room === "team" && [el("small", { class: "team-mark" }, ROOM_TITLES.team), " "],
      yours ? el("b", null, author) : el("button", blockOrReport, author),
      guest && guestMark(),
      " ",
      el("bdi", null, text),
    );
  }

  /** @param {Message} message */
  function isShown(message) {
    const together = [message.room, room.value].every((name) => PLAYERS_ROOMS.includes(name));
    return !muted && (together || message.room === room.value);
  }

  function prompt() {
    if (readOnly) return gettext("Only members can write");
    if (room.value === "team") return gettext("Write to your team");
    const hasTeam = [...room.options].some(({ value }) => value === "team");
    return hasTeam && room.value === "players"
      ? gettext("Write to all sides")
      : gettext("Write a message");
  }

  function redraw() {
    list.dataset.empty = muted ? gettext("You have muted the chat.") : owner.empty(room.value);
    if (turnedOff) list.dataset.empty = gettext("Chat is turned off on this site.");
    list.replaceChildren(...messages.filter(isShown).map(line));
    box.disabled = muted || readOnly || !room.value;
    box.placeholder = prompt();
    box.dataset.room = room.value;
    list.scrollTop = list.scrollHeight;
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
    if (!message.yours) owner.heard?.(message, list.clientHeight > 0);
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
    if (box.value) chosen = room.value;
    const first = chosen || owner.firstRoom?.();
    room.replaceChildren(
      ...stored.rooms.map((name) => new Option(ROOM_TITLES[name], name, false, name === first)),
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
    if (list.clientHeight) owner.seen?.();
    list.scrollTop = list.scrollHeight;
  }).observe(list);

  box.disabled = true;
  return {
    load,
    /**
     * The history is read once the socket listens, so that nothing falls between the two.
     * @param {import("../shell/types.js").Json} frame
     */
    receive({ type, message }) {
      if (type === "listening") load();
      if (type === "chat") add(message);
    },
  };
}
