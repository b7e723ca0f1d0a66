// Every sound is a few soft notes, made on the spot: there is no file to load.

/** What can be heard and felt, in any puzzle. */
export type Cue = "move" | "reply" | "undo" | "loss" | "win" | "par" | "chapter" | "perfect";

/** A place in the scale, when it starts, and how long it rings, in seconds. */
type Note = readonly [degree: number, start: number, length: number];

/** Semitones. Any notes of a pentatonic scale sound well together. */
const SCALE = [0, 2, 4, 7, 9];
const MIDDLE_C = 261.63;
const VOLUME = 0.12;
const ATTACK = 0.005;
/** Moves climb this many notes, and come down again. */
const CLIMB = 9;
/** A chapter's tune follows that of the win. */
const AFTER_WIN = 0.9;

const run = (degrees: number[], pace: number, from = 0): Note[] =>
  degrees.map((degree, index) => [degree, from + index * pace, 0.5]);
const chord = (degrees: number[], start: number): Note[] =>
  degrees.map((degree) => [degree, start, 1.4]);
const climbed = (step: number) => CLIMB - Math.abs((step % (2 * CLIMB)) - CLIMB);

const TUNES: Record<Cue, (step: number) => Note[]> = {
  move: (step) => [[climbed(step), 0, 0.22]],
  reply: (step) => [[climbed(step) - 2, 0, 0.22]],
  undo: () => [
    [2, 0, 0.1],
    [0, 0.06, 0.14],
  ],
  loss: () => run([2, 1, -1], 0.16),
  win: () => run([3, 5, 7], 0.11),
  par: () => run([3, 5, 7, 8, 10], 0.1),
  chapter: () => [...run([5, 7, 8], 0.13, AFTER_WIN), ...chord([5, 7, 10], AFTER_WIN + 0.45)],
  perfect: () => [
    ...run([5, 6, 7, 8, 9, 10, 11, 12], 0.08, AFTER_WIN),
    ...chord([5, 8, 10, 12], AFTER_WIN + 0.72),
  ],
};

const pitchOf = (degree: number): number =>
  MIDDLE_C * 2 ** (Math.floor(degree / SCALE.length) + SCALE.at(degree % SCALE.length)! / 12);

let audio: AudioContext | undefined;

export function hush(): void {
  audio?.close();
  audio = undefined;
}

export function play(cue: Cue, step: number): void {
  audio ??= new AudioContext();
  // A phone suspends it when the page is left.
  if (audio.state !== "running") audio.resume().catch(() => {});
  for (const [degree, delay, length] of TUNES[cue](step)) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: pitchOf(degree) });
    const loudness = new GainNode(audio, { gain: 0 });
    loudness.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(VOLUME, start + ATTACK)
      .exponentialRampToValueAtTime(VOLUME / 1000, start + length);
    tone.connect(loudness).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
