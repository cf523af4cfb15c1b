/** The button that leads from the lessons into a match against the computer. */

import { playComputer } from "../lobby/new-match.js";
import { toast } from "../site/toast.js";

const game = JSON.parse(document.getElementById("game")?.textContent ?? "");

document.querySelector("[data-first-match]")?.addEventListener("click", () => {
  playComputer(game).catch((error) => toast(error.message));
});
