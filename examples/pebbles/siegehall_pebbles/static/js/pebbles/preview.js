const SHADES = ["#66727f", "#8a7f72", "#55606b"];

/** Draws the heap in rows of five, on sand. */
export function preview(canvas, view, options) {
  const ctx = canvas.getContext("2d");
  const cell = Math.min(canvas.width, canvas.height) / 6;
  const rows = Math.ceil(options.heap / 5);
  ctx.reset();
  ctx.fillStyle = "#e4d2a7";
  ctx.fillRect(0, 0, canvas.width, canvas.height);
  for (let n = 0; n < view.left; n++) {
    const x = canvas.width / 2 + ((n % 5) - 2) * cell;
    const y = canvas.height / 2 + (Math.floor(n / 5) - (rows - 1) / 2) * cell;
    ctx.fillStyle = SHADES[n % 3];
    ctx.beginPath();
    ctx.ellipse(x, y, cell * 0.44, cell * 0.35, n, 0, 2 * Math.PI);
    ctx.fill();
  }
}
