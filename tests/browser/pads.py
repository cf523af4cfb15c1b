"""Simulated gamepads, and a simulated wake lock."""

A, B, X, Y, LB, RB, LT, RT, BACK, START, L3, R3 = range(12)
UP, DOWN, LEFT, RIGHT = range(12, 16)

SIMULATION = """(frozen) => {
  const slots = [null, null, null, null];
  const frames = async (count) => {
    while (count--) await new Promise(requestAnimationFrame);
  };
  const snapshot = (pad) => pad && Object.freeze(structuredClone(pad));
  let focused = true;
  document.hasFocus = () => focused;
  let polled = false;
  navigator.getGamepads = () => {
    polled = true;
    return frozen ? slots.map(snapshot) : slots;
  };

  const locks = { held: 0, asked: 0, refuse: false };
  async function request() {
    locks.asked++;
    if (locks.refuse) throw new DOMException("Refused", "NotAllowedError");
    locks.held++;
    return { release: async () => locks.held-- };
  }
  Object.defineProperty(navigator, "wakeLock", { value: { request }, configurable: true });

  const steps = {
    plug(index, { buttons, pressed, ...pad }) {
      const all = Array.from({ length: buttons }, (_, n) => ({ pressed: pressed.includes(n) }));
      slots[index] = { ...pad, index, connected: true, buttons: all };
      dispatchEvent(Object.assign(new Event("gamepadconnected"), { gamepad: slots[index] }));
    },
    unplug(index) {
      slots[index] = null;
      dispatchEvent(new Event("gamepaddisconnected"));
    },
    button: (index, number, pressed) => Object.assign(slots[index].buttons[number], { pressed }),
    axis: (index, number, value) => slots[index].axes.splice(number, 1, value),
    focus(has) {
      focused = has;
      dispatchEvent(new Event(has ? "focus" : "blur"));
    },
    show(visible) {
      Object.defineProperty(document, "hidden", { value: !visible, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    },
  };

  // The pads' clock moves only by "skip", so that a slow frame never makes a tap repeat.
  let now = 0;
  Object.defineProperty(document.timeline, "currentTime", { get: () => now });
  window.simulated = {
    locks,
    async run(list) {
      while (!polled) await frames(1);
      for (const [name, ...given] of list) {
        if (name === "skip") now += given[0];
        else steps[name](...given);
        await frames(2);
      }
    },
  };
}"""


class Pads:
    """Made before the page loads. Each step lasts two frames. `frozen` hands out snapshots."""

    def __init__(self, page, frozen=True):
        self.page = page
        page.add_init_script(f"({SIMULATION})({str(frozen).lower()})")

    def run(self, *steps):
        self.page.evaluate("(steps) => simulated.run(steps)", steps)

    def begin(self, *steps):
        """Does not wait for the steps, since they leave the page."""
        self.page.evaluate("(steps) => void simulated.run(steps)", steps)

    def tap(self, index, *buttons):
        self.run(*(step for button in buttons for step in tap(index, button)))

    def locks(self):
        return self.page.evaluate("simulated.locks")


def plug(index, pressed=(), name="Pad", mapping="standard", axes=(0, 0, 0, 0), buttons=17):
    pad = {"id": name, "mapping": mapping, "axes": axes, "buttons": buttons, "pressed": pressed}
    return ("plug", index, pad)


def tap(index, button):
    return [("button", index, button, True), ("button", index, button, False)]
