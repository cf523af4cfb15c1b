/**
 * @typedef {string | number | [number, number]} Place A square, cell or tile, for `GameUi.locate`.
 *
 * @typedef {object} LessonFacts What a lesson's socket adds to a match's facts, as `lesson`.
 * @property {string} task What to do now.
 * @property {Place[][]} goal Each mark is one place, or two corners of a rectangle.
 * @property {Place[]} route The hint's arrow.
 * @property {import("../shell/types.js").Json[]} suggestion The solution's next move, if known.
 * @property {number} limit In a real-time lesson, its seconds.
 * @property {{passed: boolean, reason: string, saved: boolean}} [verdict]
 */

/** @param {import("../shell/shell.js").Shell} shell @returns {LessonFacts} */
export function lessonOf(shell) {
  return Reflect.get(shell.present.match, "lesson");
}
