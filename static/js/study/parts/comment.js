/** The comment on the position on show, and deleting a variation. */

import { setText } from "../../shell/widgets.js";
import { gettext } from "../../site/i18n.js";
import { announce } from "../../site/toast.js";
import { onKeys } from "../keys.js";

const PAUSE_MS = 800;

/** @param {import("../board.js").Board} board */
export function comment(board) {
  const { notes } = board;
  const field = /** @type {HTMLTextAreaElement} */ (board.slot("comment"));
  /** The node whose comment is in the field. */
  let node = board.node;
  let timer = 0;

  function save() {
    clearTimeout(timer);
    const text = field.value.trim();
    if (text === (notes.comments.get(node.path) ?? "")) return;
    notes.keep(node.path, text);
    board.emit("tree");
  }

  function remove() {
    save();
    if (node.inMatch) return;
    const branch = node.branch();
    const slight = branch.length === 1 && !notes.comments.get(node.path);
    if (!slight && !confirm(gettext("Delete this move, all after it, and their comments?"))) return;
    field.value = "";
    board.remove(node);
    announce(gettext("Deleted."));
  }

  field.value = notes.comments.get(node.path) ?? "";
  field.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(save, PAUSE_MS);
  });
  field.addEventListener("blur", save);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Escape") board.slot("moves").focus();
  });
  // Captured, so that it runs before the notes ask whether anything is unsent.
  addEventListener("beforeunload", save, { capture: true });
  document.addEventListener("visibilitychange", save);
  board.slot("delete").addEventListener("click", remove);
  onKeys({
    Delete: remove,
    w() {
      if (!field.clientHeight) board.open("moves");
      field.focus();
    },
  });

  board.on("shown", () => {
    board.slot("delete").hidden = board.node.inMatch;
    if (node === board.node) return;
    save();
    node = board.node;
    field.value = notes.comments.get(node.path) ?? "";
  });
  notes.onChange = () => {
    const state = notes.saving ? gettext("Saving…") : gettext("Saved. Only you see your notes.");
    setText(board.slot("saved"), notes.trouble || state);
    board.slot("saved").classList.toggle("trouble", Boolean(notes.trouble));
  };
}
