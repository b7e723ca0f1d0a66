import play from "#text/play";
import { capital } from "../../../../ui/text/format.ts";

const { count, list } = play.format;

/** Its share of the solver page. */
export default {
  symbolIsLit: (symbol: string) => `${symbol} is lit`,
  symbolIsOff: (symbol: string) => `${symbol} is off`,
  readStates: (states: number) => `Read with ${states} states`,
  move: (name: string, times: number) => capital(times > 1 ? `${name}, ${times} times` : name),
  lamp: "Light",
  lock: "Lock",
  hole: "Missing",
  isLit: (color: string) => `${color} is taken for lit.`,
  inOrder: (colors: readonly string[]) => `States from 0: ${colors.join(", ")}.`,
  holes: (cells: number) => `${count(cells, "square")} missing.`,
  plainRule: "A press moves a cross.",
  ownRule: "The rule is the one above.",
  reset: "Plain game",
  swapShort: "Swap",
  swap: "Swap lit and off",
  stepAll: "Step every lamp",
  states: "States",
  press: "A press moves",
  presses: {
    cross: "A cross",
    x: "An X",
    square: "A 3×3 block",
    knight: "Knight’s moves",
    line: "Its row and column",
    around: "Only its neighbors",
    mask: "A shape that I draw",
    shapes: "A shape per square",
    switches: "A switch’s lamps",
  },
  neighbors: "Itself and its neighbors",
  maskTip: "Tap what a press moves. The dot is the pressed square.",
  maskWidth: "Shape width",
  maskHeight: "Shape height",
  pickSquare: "Pick a square",
  pickSwitch: "Pick a switch",
  chosen: "picked",
  switch: (number: number) => `Switch ${number}`,
  lampsOf: (source: string) => `${capital(source)}: tap the lamps that it moves`,
  moved: (steps: number): string => {
    if (steps < 0) return `moved ${count(-steps, "step")} down`;
    return steps > 1 ? `moved ${steps} steps` : steps ? "moved" : "not moved";
  },
  backward: "A tap steps the lamp down",
  twoWay: "Switches can be thrown back",
  stops: "Lamps stop at both ends",
  addSwitch: "Add a switch",
  removeSwitch: (number: number) => `Remove switch ${number}`,
  goal: "The goal",
  goalState: (state: number, states: number): string =>
    states > 2 ? `All on ${state}` : state ? "All on" : "All off",
  goals: { same: "All alike", picture: "A picture" },
  goalTip: "Tap to draw the goal",
  wrap: "Edges wrap around",
  litOnly: "Only lit lamps can be pressed",

  mayBeMisread: "Check the board against your picture, and which color is lit.",
  whyOdd:
    "Every move flips an even number of the marked lamps, yet an odd number of them have to change.",
  whySum: (states: number) =>
    `Multiply each marked lamp’s state by its number, add up, and divide by ${states}. ` +
    "No move changes the remainder, and the goal’s is different.",
  whyLitOnly: "Every order of presses on lit lamps was tried, and none reaches the goal.",
  whyStops:
    "It could be solved if the lamps wrapped around, but no order of throws gets past the stops.",
  slips: {
    lead: "Was something entered wrongly? With any one of these, it can be solved:",
    state: (lamp: string, state: string) => `${capital(lamp)}: ${state}`,
    link: (name: string, lamp: string, way: number) =>
      `${name} steps ${lamp} ${way < 0 ? "down" : "up"}`,
    extra: (name: string, lamp: string) => `${name} has a step too many for ${lamp}`,
  },
  proof: "The proof",
  fix: "The fix",
  counts: (times: number) => (times > 1 ? `marked ${times}` : times ? "marked" : ""),
  repair: (places: readonly string[], isSmallest: boolean) =>
    `${isSmallest ? "A smallest fix" : "One fix"}: switch ${list(places)}.`,
  repairMany: (squares: number) => `${squares} marked squares`,
  applyRepair: "Make this change",
};
