/** A real-time lesson stands still until Start is pressed or the board is touched. */

import { lessonOf } from "./types.js";

/** @param {import("../shell/shell.js").Shell} shell */
export function timer(shell) {
  const { tick_ms: tickMs } = shell.present.match;
  if (!tickMs) return;
  const [button, bar, stage] = ["start", "time", "stage"].map((name) => shell.slot(name));

  function start() {
    if (shell.present.match.paused) shell.live.socket.send({ type: "start" });
  }

  button.addEventListener("click", () => {
    start();
    stage.querySelector("canvas")?.parentElement?.focus({ preventScroll: true });
  });
  for (const area of [stage, shell.slot("panel")]) {
    area.addEventListener("pointerdown", start, { capture: true });
  }
  stage.addEventListener("keydown", ({ key }) => key === "Tab" || start(), { capture: true });

  shell.on("frame", ({ step, match }) => {
    button.classList.toggle("pressed", !match.paused);
    bar.style.scale = `${1 - (step * tickMs) / (lessonOf(shell).limit * 1000)} 1`;
  });
}
