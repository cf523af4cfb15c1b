import { createSurface } from "../shell/surface.js";
import { preview } from "./preview.js";

export function mount(page) {
  let view = { left: 0 };
  const surface = createSurface(page.stage, () => {
    preview(surface.canvas, view, page.match.options);
  });
  const buttons = [1, 2, 3].map((count) => {
    const button = document.createElement("button");
    button.className = "button pebbles-take";
    button.textContent = `Take ${count}`;
    button.onclick = () => page.act({ type: "take", count });
    return button;
  });
  page.panel.append(...buttons);
  const myTurn = (frame) => frame.interactive && frame.seats.includes(frame.match.to_act[0]);

  return {
    show(frame) {
      view = frame.view;
      buttons.forEach((button, index) => {
        button.disabled = !myTurn(frame) || !view.may_take.includes(index + 1);
      });
      surface.invalidate();
    },
    status: (frame) => `${frame.view.left} left. ${myTurn(frame) ? "Your turn." : ""}`,
    describe: ({ type, count, seat }) => (type === "took" ? { text: `Took ${count}`, seat } : null),
    ending: (reason) => (reason === "last" ? "The last pebble is taken." : undefined),
    seatColour: (seat) => ["firebrick", "steelblue"][seat],
    suggest: ([action]) => page.toast(`Try taking ${action.count}.`),
    destroy() {
      surface.destroy();
      for (const button of buttons) button.remove();
    },
  };
}
