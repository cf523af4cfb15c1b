/** The task and the hint, on screen and for screen readers. */

import { announce } from "../site/toast.js";
import { lessonOf } from "./types.js";

const FAILURES_BEFORE_HINT = 2;

/** @param {import("../shell/shell.js").Shell} shell */
export function coach(shell) {
  const [task, hint, button] = ["task", "hint", "hint-button"].map((name) => shell.slot(name));
  announce(`${task.textContent} ${shell.slot("goal").textContent}`.trim());

  const firstTask = task.textContent ?? "";
  shell.on("facts", () => {
    const { task: advice, verdict } = lessonOf(shell);
    // Advice such as "It is still open" would contradict a pass.
    const now = verdict ? firstTask : advice;
    if (now === task.textContent) return;
    const playing = shell.frame.step > 0;
    // A shorter sentence keeps the room of the last, so that the board does not move under a finger.
    task.style.minHeight = playing ? `${task.getBoundingClientRect().height}px` : "";
    task.textContent = now;
    if (playing && !verdict) announce(now);
  });

  shell.on("event", (event) => {
    const line = shell.describe(event);
    if (line) announce(line.spoken ?? line.text);
  });

  function showHint() {
    hint.hidden = false;
    button.ariaExpanded = "true";
    announce(hint.textContent ?? "");
  }

  // The first press explains, and a second shows the move itself.
  button.addEventListener("click", () => {
    const { suggestion } = lessonOf(shell);
    if (!hint.hidden && suggestion.length && shell.frame.interactive)
      shell.ui.suggest?.(suggestion);
    else showHint();
  });

  /** @type {Set<string>} */
  const failedTries = new Set();
  shell.on("facts", ({ id }) => {
    if (lessonOf(shell).verdict?.passed === false) failedTries.add(id);
    else if (failedTries.size >= FAILURES_BEFORE_HINT && hint.hidden) showHint();
  });
}
