/** What is not needed for each move: the link, the game's own tools and the keys. A phone keeps them behind a button. */

import { copyField } from "../../shell/clipboard.js";
import { isMuted, setMuted } from "../../shell/sound.js";
import { onKeys } from "../keys.js";
import { linkTo } from "./heading.js";

/** @param {import("../board.js").Board} board */
export function menu(board) {
  const [opener, sheet] = [board.slot("menu"), board.slot("more")];
  /** @param {boolean} open */
  function setOpen(open) {
    opener.ariaExpanded = String(open);
    sheet.classList.toggle("open", open);
  }
  opener.addEventListener("click", () => {
    setOpen(opener.ariaExpanded !== "true");
    /** @type {HTMLElement} */ (sheet.querySelector("button:enabled")).focus();
  });
  board.slot("stage").addEventListener("pointerdown", () => setOpen(false));
  board.on("tab", () => setOpen(false));
  sheet.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    setOpen(false);
    opener.focus();
  });
  if (board.ui.tools) sheet.append(board.ui.tools);

  /** @param {string} name */
  const showDialog = (name) => /** @type {HTMLDialogElement} */ (board.slot(name)).showModal();
  const link = /** @type {HTMLInputElement} */ (board.slot("link"));
  board.slot("share").addEventListener("click", () => {
    link.value = linkTo(board);
    showDialog("sharing");
    link.select();
  });
  board.slot("copy").addEventListener("click", () => copyField(link));
  const mute = board.slot("mute");
  mute.ariaPressed = String(isMuted());
  mute.addEventListener("click", () => {
    setMuted(!isMuted());
    mute.ariaPressed = String(isMuted());
  });
  board.slot("open-keys").addEventListener("click", () => showDialog("keys"));
  onKeys({ "?": () => showDialog("keys") });
}
