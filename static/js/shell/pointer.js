/** Mouse, pen and touch on a surface, as one gesture at a time. */

/**
 * @typedef {object} Pointer
 * @property {number} x In the surface's CSS pixels.
 * @property {number} y
 * @property {boolean} touch
 * @property {number} button The button that began the gesture: 0 main, 1 middle, 2 secondary.
 * @property {boolean} shift
 * @property {boolean} ctrl Control or Command.
 * @property {boolean} alt
 * @property {boolean} dragged It has gone further from where it went down than a click would.
 */

/**
 * Each `down` is followed by exactly one `up` or `cancel`.
 * @typedef {object} PointerHandlers
 * @property {(pointer: Pointer) => void} [down]
 * @property {(pointer: Pointer) => void} [move] While down, also outside the surface.
 * @property {(pointer: Pointer) => void} [up]
 * @property {() => void} [cancel] A second finger landed, or the browser took the pointer away.
 * @property {(pointer: Pointer) => void} [hover] A mouse or pen, with no button down.
 * @property {() => void} [leave]
 */

const CLICK_SLACK = { mouse: 4, touch: 9 };

/**
 * Reports gestures on `surface`, and keeps the context menu off it.
 * @param {Pick<import("./surface.js").Surface, "canvas" | "point">} surface
 * @param {PointerHandlers} handlers
 * @returns {() => void} Detaches.
 */
export function trackPointer(surface, handlers) {
  const { canvas } = surface;
  const listeners = new AbortController();
  const options = { signal: listeners.signal };
  /** @type {{id: number, x: number, y: number, button: number, dragged: boolean} | null} */
  let gesture = null;

  /** @param {PointerEvent} event @returns {Pointer} */
  function read(event) {
    const touch = event.pointerType === "touch";
    if (gesture) {
      const distance = Math.hypot(event.clientX - gesture.x, event.clientY - gesture.y);
      gesture.dragged ||= distance > (touch ? CLICK_SLACK.touch : CLICK_SLACK.mouse);
    }
    return {
      ...surface.point(event),
      touch,
      button: gesture?.button ?? 0,
      shift: event.shiftKey,
      ctrl: event.ctrlKey || event.metaKey,
      alt: event.altKey,
      dragged: gesture?.dragged ?? false,
    };
  }

  function cancel() {
    if (!gesture) return;
    gesture = null;
    handlers.cancel?.();
  }

  /** @param {PointerEvent} event */
  function down(event) {
    cancel();
    if (event.pointerType === "touch" && !event.isPrimary) return;
    const { pointerId: id, clientX: x, clientY: y, button } = event;
    gesture = { id, x, y, button, dragged: false };
    if (event.isTrusted) canvas.setPointerCapture(id);
    handlers.down?.(read(event));
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (gesture?.id === event.pointerId) handlers.move?.(read(event));
    else if (!gesture && event.pointerType !== "touch") handlers.hover?.(read(event));
  }

  /** @param {PointerEvent} event */
  function up(event) {
    if (gesture?.id !== event.pointerId) return;
    const pointer = read(event);
    gesture = null;
    handlers.up?.(pointer);
  }

  /** @param {PointerEvent} event */
  function lost(event) {
    if (gesture?.id === event.pointerId) cancel();
  }

  /** A lifted finger also "leaves", but what it pointed at should stay. @param {PointerEvent} event */
  function leave(event) {
    if (!gesture && event.pointerType !== "touch") handlers.leave?.();
  }

  canvas.addEventListener("pointerdown", down, options);
  canvas.addEventListener("pointermove", move, options);
  canvas.addEventListener("pointerup", up, options);
  canvas.addEventListener("pointercancel", lost, options);
  canvas.addEventListener("lostpointercapture", lost, options);
  canvas.addEventListener("pointerleave", leave, options);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault(), options);
  addEventListener("blur", cancel, options);
  return () => listeners.abort();
}
