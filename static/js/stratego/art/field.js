/** Paints the battlefield: frame, coordinates, grass and lakes. Units are squares. */

import { cornerOf, FILES, FRAME, SIZE } from "../squares.js";
import { FONT } from "./pieces.js";

/**
 * A fixed scatter from 0 to 1, so that the field looks the same at every painting.
 * @param {number} n
 */
const noise = (n) => Math.abs(Math.sin(n * 12.9898) * 43758.5453) % 1;

/** @param {CanvasRenderingContext2D} ctx */
function paintFrame(ctx) {
  const wood = ctx.createLinearGradient(0, 0, SIZE, SIZE);
  wood.addColorStop(0, "#54391f");
  wood.addColorStop(1, "#38240f");
  ctx.fillStyle = wood;
  ctx.beginPath();
  ctx.roundRect(-FRAME, -FRAME, SIZE + 2 * FRAME, SIZE + 2 * FRAME, 0.16);
  ctx.fill();
  ctx.strokeStyle = "#c9a458";
  ctx.lineWidth = 0.05;
  ctx.strokeRect(0, 0, SIZE, SIZE);
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} bottom
 * @param {number} height Of the letters, in hundredths of a square.
 */
function paintCoordinates(ctx, bottom, height) {
  ctx.save();
  ctx.scale(0.01, 0.01);
  ctx.font = `700 ${height}px ${FONT}`;
  ctx.fillStyle = "#f0dcae";
  ctx.textAlign = "center";
  ctx.textBaseline = "middle";
  FILES.forEach((file, index) => {
    const { x, y } = cornerOf(`${file}${index + 1}`, bottom);
    for (const edge of [-FRAME * 52, SIZE * 100 + FRAME * 54]) {
      ctx.fillText(file, x * 100 + 50, edge + 1);
      ctx.fillText(String(index + 1), edge, y * 100 + 50, FRAME * 80);
    }
  });
  ctx.restore();
}

/** @param {CanvasRenderingContext2D} ctx */
function paintGrass(ctx) {
  const meadow = ctx.createRadialGradient(5, 5, 1, 5, 5, 7.5);
  meadow.addColorStop(0, "#b4c877");
  meadow.addColorStop(1, "#84a557");
  ctx.fillStyle = meadow;
  ctx.fillRect(0, 0, SIZE, SIZE);
  ctx.lineCap = "round";
  for (let n = 0; n < SIZE * SIZE; n++) {
    const [x, y] = [n % SIZE, Math.floor(n / SIZE)];
    ctx.fillStyle = (x + y) % 2 ? "#2f5a1a1c" : "#ffffd010";
    ctx.fillRect(x, y, 1, 1);
    ctx.strokeStyle = "#2f4a1a26";
    ctx.lineWidth = 0.016;
    ctx.strokeRect(x, y, 1, 1);
    paintTuft(ctx, x + 0.15 + 0.7 * noise(n + 1), y + 0.25 + 0.65 * noise(n + 201), "#47702c55");
    if (noise(n + 401) > 0.7) {
      ctx.fillStyle = n % 3 ? "#fffbe0b0" : "#ffe27ab0";
      ctx.beginPath();
      ctx.arc(x + 0.1 + 0.8 * noise(n + 601), y + 0.1 + 0.8 * noise(n + 801), 0.022, 0, 7);
      ctx.fill();
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} x
 * @param {number} y
 * @param {string} colour
 * @param {number} [height]
 */
function paintTuft(ctx, x, y, colour, height = 0.11) {
  ctx.strokeStyle = colour;
  ctx.lineWidth = 0.02;
  ctx.beginPath();
  for (const lean of [-1, 0, 1]) {
    const tip = y - height * (lean ? 0.75 : 1);
    ctx.moveTo(x + lean * 0.02, y);
    ctx.quadraticCurveTo(x + lean * 0.025, y - height / 2, x + lean * 0.07, tip);
  }
  ctx.stroke();
}

/**
 * A rounded square with a wandering edge.
 * @param {number} radius
 * @param {number} seed
 */
function shoreline(radius, seed) {
  const path = new Path2D();
  for (let step = 0; step < 120; step++) {
    const angle = (step / 60) * Math.PI;
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const wander = 1 + 0.028 * Math.sin(5 * angle + seed) + 0.018 * Math.sin(9 * angle + 2 * seed);
    const reach = (radius * wander) / (cos ** 4 + sin ** 4) ** 0.25;
    path.lineTo(reach * cos, reach * sin);
  }
  path.closePath();
  return path;
}

/**
 * A lake of two squares by two, centred on the origin.
 * @param {CanvasRenderingContext2D} ctx
 * @param {number} seed
 */
function paintLake(ctx, seed) {
  ctx.fillStyle = "#6d8a41";
  ctx.fill(shoreline(0.97, seed));
  ctx.fillStyle = "#e6d5a0";
  ctx.fill(shoreline(0.94, seed));
  ctx.fillStyle = "#d5f0e6";
  ctx.fill(shoreline(0.85, seed + 0.3));
  const water = ctx.createRadialGradient(0, 0, 0.1, 0, 0, 1);
  water.addColorStop(0, "#2a86a3");
  water.addColorStop(0.6, "#41a3b7");
  water.addColorStop(1, "#84d0cd");
  ctx.fillStyle = water;
  ctx.fill(shoreline(0.82, seed + 0.3));

  ctx.strokeStyle = "#ffffff80";
  ctx.lineWidth = 0.025;
  ctx.beginPath();
  for (let n = 0; n < 5; n++) {
    const [x, y] = [(n % 2 ? 0.05 : -0.5) + 0.2 * noise(seed + n), -0.48 + n * 0.23];
    ctx.moveTo(x, y);
    ctx.quadraticCurveTo(x + 0.08, y + 0.07, x + 0.15, y);
    ctx.quadraticCurveTo(x + 0.22, y + 0.07, x + 0.3, y);
  }
  ctx.stroke();
  const side = seed < SIZE / 2 ? -1 : 1;
  paintTuft(ctx, 0.7 * side, 0.76, "#3d6424", 0.3);
  paintTuft(ctx, 0.58 * side, 0.84, "#4b7529", 0.22);
  paintTuft(ctx, -0.72 * side, -0.64, "#3d6424", 0.24);
}

/**
 * The empty board, with the origin at the field's top left corner and a square as the unit.
 * @param {CanvasRenderingContext2D} ctx
 * @param {boolean} lakes
 * @param {number} bottom The seat shown at the bottom.
 * @param {number} lettering The height of the coordinates in hundredths of a square; 0 for none.
 */
export function paintField(ctx, lakes, bottom, lettering) {
  paintFrame(ctx);
  if (lettering) paintCoordinates(ctx, bottom, lettering);
  paintGrass(ctx);
  for (const x of lakes ? [3, 7] : []) {
    ctx.save();
    ctx.translate(x, 5);
    paintLake(ctx, x);
    ctx.restore();
  }
}
