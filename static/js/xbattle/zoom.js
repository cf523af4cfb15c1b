/** Zooming by the wheel, and zooming and panning with two fingers. */

const WHEEL_PIXELS = 400;
const PINCH_PIXELS = 100;
const LINE_PIXELS = 30;

/**
 * Its listeners go with the surface's canvas.
 * @param {import("../shell/surface.js").Surface} surface
 * @param {Pick<import("./camera.js").Camera, "zoomBy" | "panBy">} camera
 * @param {() => void} changed
 */
export function trackZoom(surface, camera, changed) {
  const { canvas } = surface;
  /** @type {Map<number, {x: number, y: number}>} */
  const fingers = new Map();

  function pinch() {
    const [a, b] = fingers.values();
    return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2, span: Math.hypot(a.x - b.x, a.y - b.y) || 1 };
  }

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? LINE_PIXELS : 1);
      // A trackpad's pinch arrives as a wheel with Control held, in smaller steps.
      const factor = Math.exp(-pixels / (event.ctrlKey ? PINCH_PIXELS : WHEEL_PIXELS));
      camera.zoomBy(factor, surface.point(event));
      changed();
    },
    { passive: false },
  );
  canvas.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) fingers.clear();
    if (event.pointerType === "touch") fingers.set(event.pointerId, surface.point(event));
  });
  canvas.addEventListener("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = fingers.size === 2 && pinch();
    fingers.set(event.pointerId, surface.point(event));
    if (!before) return;
    const after = pinch();
    camera.zoomBy(after.span / before.span, before);
    camera.panBy(after.x - before.x, after.y - before.y);
    changed();
  });
  /** @param {PointerEvent} event */
  const lift = (event) => fingers.delete(event.pointerId);
  canvas.addEventListener("pointerup", lift);
  canvas.addEventListener("pointercancel", lift);
}
