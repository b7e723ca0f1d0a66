import { capital } from "../../../../ui/text/format.ts";

interface Facts {
  /** What the player presses. */
  readonly control: string;
  /** Whether the wrong lamps are the lit ones. */
  readonly isLit: boolean;
  readonly lamps: number;
  readonly isPress: boolean;
  /** Of a supposition: whether steps follow from it, and whether they end short of par. */
  readonly hasChain: boolean;
  readonly isStuck: boolean;
}

const wrong = ({ isLit }: Facts) => (isLit ? "lit" : "wrong");
const so = ({ isPress, control }: Facts) => `so ${isPress ? "" : "never "}press that ${control}`;
const changes = ({ control, lamps }: Facts) =>
  `only one open ${control} changes ` +
  ["the ringed lamp", "one ringed lamp without the other", "an odd number of the ringed lamps"][
    lamps - 1
  ];

function stateOf(facts: Facts): string {
  const { lamps, isPress, isLit } = facts;
  if (lamps === 1) return `the lamp is ${isPress ? wrong(facts) : isLit ? "dark" : "right"}`;
  if (lamps === 2) return `${isPress ? "just one is" : "both or neither are"} ${wrong(facts)}`;
  return `an ${isPress ? "odd" : "even"} number are ${wrong(facts)}`;
}

const counted = ({ lamps }: Facts) =>
  lamps > 1
    ? `${lamps} presses are left, and the ${lamps} ringed lamps need one each`
    : "one press is left, and the ringed lamp needs it";

const supposed = ({ control, isPress, hasChain }: Facts) =>
  `if you ${isPress ? "never press" : "press"} the dashed ${control}${hasChain ? ", the small marks follow" : ""}`;

/** Pencil marks, and the deductions of a hint. */
export default {
  controls: { square: "square", tile: "tile", switch: "switch" },
  notes: {
    press: "marked press",
    skip: "marked never",
    made: "pressed",
    "ruled-out": "ruled out",
    "then-press": "then pressed",
    "then-skip": "then never pressed",
  },
  ringed: "Ringed",
  dashed: "Dashed",
  pencil: {
    on: "Pencil on.",
    how: "Once marks never (✕), twice marks press (◆). Marks are free.",
    one: (place: string, label: string) => `${capital(place)}: ${label}.`,
    several: (count: number, label: string) => `${count} ${label}.`,
    unmarked: "unmarked",
    settled: "That one needs no mark.",
    accept: "Pencil it in",
    rubOut: "Erase it",
    rubOutAll: "Erase all",
  },

  sentence: (words: string, hasPlans: boolean) =>
    hasPlans ? `After your marked presses, ${words}` : capital(words),
  ask: {
    parity: (facts: Facts) => `${changes(facts)}: press it, or never?`,
    count: (facts: Facts) => `${counted(facts)}: what does that rule out?`,
    suppose: (facts: Facts) =>
      `${supposed(facts)}: what goes wrong at the ringed lamp${facts.lamps > 1 ? "s" : ""}?`,
  },
  tell: {
    parity: (facts: Facts) => `${changes(facts)}, and ${stateOf(facts)}, ${so(facts)}.`,
    count: (facts: Facts) =>
      `${counted(facts)}, so never press a ${facts.control} that misses ${facts.lamps > 1 ? "them all" : "it"}.`,
    suppose(facts: Facts) {
      const { lamps, isStuck, hasChain } = facts;
      const needs =
        lamps > 1
          ? `the ${lamps} ringed lamps are then ${wrong(facts)} and need a press each`
          : "the ringed lamp then needs a press";
      const end = isStuck ? `the ringed lamp stays ${wrong(facts)}` : `${needs}, past par`;
      return `${supposed(facts)}${hasChain ? " and" : ","} ${end}, so ${facts.isPress ? "press it" : "never press it"}.`;
    },
  },
  furtherSteps: "Earlier steps give the faint crosses.",
  wrongMark: (place: string) => `Your marks fit no shortest solution: rethink the one at ${place}.`,
  marksSolve: "Your marks solve the board: press them.",
  noDeduction: (method: string) => `No short deduction was found. ${method}`,
  methods: {
    mirror: "Left mirrors right, so try presses in pairs.",
    tutor: "Chase the lights down: Tutor shows how.",
    chase: "Guess the top row, then chase down from it.",
    guess: "Pencil in a guess, and follow it until a lamp goes wrong.",
  },
};
