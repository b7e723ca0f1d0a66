import play from "#text/play";

const { list } = play.format;

/** What a board's one sentence must say. `goal` and `lamps` are from this catalog. */
interface Rule {
  readonly goal: string;
  readonly lamps: string;
  readonly isSwitch: boolean;
  /** The highest state. */
  readonly top: number;
  readonly wraps: boolean;
  readonly isLitOnly: boolean;
  readonly hasLocks: boolean;
}

/** The same, for switches that step backward, are thrown either way, or meet stops. */
interface DialRule extends Pick<Rule, "goal" | "top"> {
  readonly hasBack: boolean;
  readonly isTwoWay: boolean;
  readonly hasStops: boolean;
}

/** Rules that are not the original's, and switches. */
export default {
  rule({ goal, lamps, isSwitch, top, wraps, isLitOnly, hasLocks }: Rule): string {
    const allowed = [isLitOnly && "lit", hasLocks && "unlocked"].filter(Boolean).join(", ");
    const clauses = [
      `${goal}: a ${isSwitch ? "switch" : "press"} ${top > 1 ? "adds 1 to" : "flips"} ${lamps}`,
      wraps && "the edges wrap around",
      top > 1 && `after ${top} comes 0`,
      allowed && `only ${allowed} squares can be pressed`,
    ].filter(Boolean);
    const last = clauses.length > 1 ? `, and ${clauses.pop()}` : "";
    return `${clauses.join(", ")}${last}.`;
  },
  dialRule: ({ goal, top, hasBack, isTwoWay, hasStops }: DialRule) =>
    `${goal}: a switch steps its lamps up${hasBack ? ", or down where it shows ▼" : ""}. ` +
    (isTwoWay ? "Back does the reverse. " : "") +
    (hasStops ? `No lamp can go below 0 or above ${top}.` : `After ${top} comes 0.`),
  goals: {
    off: "Turn every light off",
    on: "Turn every light on",
    state: (state: number) => `Bring every lamp to ${state}`,
    same: (states: number): string =>
      states > 2 ? "Bring all lamps to any one number" : "Turn the lights all on or all off",
    picture: (states: number): string =>
      states > 2
        ? "Match the goal picture, as the corner dots show it"
        : "Light only the squares with a corner dot",
  },
  presses: {
    cross: "a square and its neighbors",
    x: "a square and its diagonal neighbors",
    square: "a square and the eight around it",
    knight: "a square and those a knight’s move away",
    line: "a square’s whole row and column",
    around: "a square’s neighbors but not the square",
    mask: "the shape shown, centered on the square",
    shapes: "a shape that depends on the square",
    switches: "the lamps shown on it",
  },
  press: "A press",
  locked: "That lamp is locked. Only other presses can change it.",
  unlit: "Only a lit lamp can be pressed.",
  goalCaption: "Goal",
  switches: "Switches",
  backKey: "Back",
  stepped: (lamp: number, steps: number) =>
    `${lamp} ${steps < 0 ? "down" : "up"} ${Math.abs(steps)}`,
  blocked: (lamp: number, end: number) =>
    `Blocked: lamp ${lamp} cannot go ${end ? "above" : "below"} ${end}.`,
  wiring: (name: string, lamps: readonly string[]) =>
    `${name.replace("s", "S")}, for ${lamps.length > 1 ? "lamps" : "lamp"} ${list(lamps)}`,
};
