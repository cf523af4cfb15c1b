/** Short synthesised sounds, with a mute that is remembered. */

import { getPref, setPref } from "../site/prefs.js";

/**
 * One part of a sound: a tone, or noise through a low-pass filter, that glides and dies away.
 * @typedef {[wave: OscillatorType | "noise", fromHz: number, toHz: number, seconds: number,
 *   gain: number, delay?: number]} Voice
 */

/** @param {number[]} pitches @param {number} gap In seconds. @returns {Voice[]} */
function tune(pitches, gap) {
  return pitches.map((hz, n) => {
    const seconds = n === pitches.length - 1 ? 0.55 : gap * 2;
    return ["triangle", hz, hz, seconds, 0.2, n * gap];
  });
}

/** @param {number} hz @param {number} [delay] @returns {Voice[]} */
function knock(hz, delay = 0) {
  return [
    ["sine", hz, hz / 2, 0.09, 0.4, delay],
    ["noise", hz * 9, hz * 2, 0.04, 0.2, delay],
  ];
}

/** @satisfies {Record<string, Voice[]>} */
const SOUNDS = {
  select: [["sine", 620, 720, 0.05, 0.12]],
  move: knock(260),
  place: knock(190),
  rotate: [["triangle", 380, 560, 0.06, 0.12]],
  fight: [
    ["noise", 7000, 1500, 0.16, 0.22],
    ["square", 1240, 1180, 0.2, 0.03],
    ["triangle", 1870, 1830, 0.3, 0.06],
  ],
  capture: [...knock(300), ...knock(170, 0.08)],
  refuse: [
    ["square", 150, 140, 0.08, 0.05],
    ["square", 120, 110, 0.12, 0.05, 0.09],
  ],
  start: tune([392, 523, 659], 0.1),
  win: tune([523, 659, 784, 1047], 0.12),
  lose: tune([392, 349, 311, 262], 0.17),
  draw: tune([440, 392, 440], 0.15),
  tick: [["sine", 1050, 1000, 0.05, 0.16]],
  ping: [
    ["sine", 1320, 1320, 0.12, 0.14],
    ["sine", 1760, 1760, 0.35, 0.12, 0.09],
  ],
  turn: tune([659, 880], 0.08),
  cannon: [
    ["sine", 140, 40, 0.25, 0.4],
    ["noise", 1400, 150, 0.22, 0.3],
  ],
  boom: [
    ["sine", 95, 28, 0.55, 0.55],
    ["noise", 900, 60, 0.5, 0.4],
  ],
  crumble: [
    ["noise", 1900, 90, 0.4, 0.4],
    ["sine", 90, 35, 0.3, 0.3],
    ...knock(150, 0.3),
    ...knock(190, 0.42),
  ],
  rise: [["triangle", 260, 780, 0.9, 0.12]],
  coins: tune([1319, 1760, 2093], 0.05),
  explosion: [
    ["noise", 2200, 70, 0.55, 0.45],
    ["sine", 80, 30, 0.4, 0.35],
  ],
  splash: [
    ["noise", 900, 5000, 0.28, 0.12],
    ["sine", 320, 760, 0.09, 0.08],
  ],
  build: [...knock(220), ...knock(280, 0.06)],
  seal: tune([523, 784, 1047], 0.06),
  charge: tune([294, 294, 392, 494], 0.11),
  go: [["square", 880, 880, 0.16, 0.05]],
  horn: [
    ["sawtooth", 196, 190, 0.6, 0.1],
    ["sawtooth", 294, 285, 0.6, 0.06],
  ],
};

/** @typedef {keyof typeof SOUNDS} SoundName */

const REPEAT_GAP_MS = 45;

/** @type {{context: AudioContext, output: AudioNode, noise: AudioBuffer} | undefined} */
let audio;
/** @type {Map<string, number>} */
const lastPlayed = new Map();

export function isMuted() {
  return getPref("muted", false);
}

/** @param {boolean} muted */
export function setMuted(muted) {
  setPref("muted", muted);
}

function openAudio() {
  const context = new AudioContext();
  const output = new DynamicsCompressorNode(context);
  output.connect(context.destination);
  const noise = context.createBuffer(1, context.sampleRate, context.sampleRate);
  noise.copyToChannel(
    Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
    0,
  );
  return { context, output, noise };
}

/**
 * Plays a sound, unless muted or the browser still waits for a first click or key.
 * A burst of one sound is played once.
 * @param {SoundName} name
 */
export function play(name) {
  if (navigator.userActivation?.hasBeenActive !== false) playUnprompted(name);
}

/**
 * Also tries on a page that has not been clicked. Chrome allows that after a click on the site.
 * @param {SoundName} name
 */
export function playUnprompted(name) {
  const now = performance.now();
  if (isMuted()) return;
  if (now - (lastPlayed.get(name) ?? -Infinity) < REPEAT_GAP_MS) return;
  lastPlayed.set(name, now);
  audio ??= openAudio();
  const { context, output, noise } = audio;
  if (context.state === "suspended") context.resume();
  /** @type {Voice[]} */
  const voices = SOUNDS[name];
  for (const [wave, fromHz, toHz, seconds, gain, delay = 0] of voices) {
    const start = context.currentTime + delay;
    const end = start + seconds;
    const source =
      wave === "noise"
        ? new AudioBufferSourceNode(context, { buffer: noise })
        : new OscillatorNode(context, { type: wave });
    const pitched = source instanceof OscillatorNode ? source : new BiquadFilterNode(context);
    if (pitched !== source) source.connect(pitched);
    pitched.frequency.setValueAtTime(fromHz, start).exponentialRampToValueAtTime(toHz, end);
    const level = new GainNode(context, { gain: 0 });
    level.gain.setValueAtTime(0, start).linearRampToValueAtTime(gain, start + 0.004);
    level.gain.exponentialRampToValueAtTime(0.001, end);
    pitched.connect(level).connect(output);
    source.start(start);
    source.stop(end);
  }
}
