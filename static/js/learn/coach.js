/** The task and the hint, on screen and for screen readers. */

import { setText } from "../shell/widgets.js";
import { announce } from "../site/toast.js";
import { lessonOf } from "./types.js";

/** @param {import("../shell/shell.js").Shell} shell */
export function coach(shell) {
  const [task, hint, button] = ["task", "hint", "hint-button"].map((name) => shell.slot(name));
  announce(`${task.textContent} ${shell.slot("goal").textContent}`.trim());

  shell.on("facts", () => {
    const now = lessonOf(shell).task;
    if (now !== task.textContent && shell.frame.step > 0) announce(now);
    setText(task, now);
  });

  shell.on("event", (event) => {
    const line = shell.describe(event);
    if (line) announce(line.spoken ?? line.text);
  });

  /** The first press explains, and a second shows the move itself. */
  button.addEventListener("click", () => {
    const { suggestion } = lessonOf(shell);
    const again = !hint.hidden;
    hint.hidden = false;
    button.ariaExpanded = "true";
    announce(hint.textContent ?? "");
    if (again && suggestion.length && shell.frame.interactive) shell.ui.suggest?.(suggestion);
  });
}
