/** The four directions, as steps on the screen. @type {Record<string, [dx: number, dy: number]>} */
export const STEPS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };
