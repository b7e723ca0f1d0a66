import play from "./play.ts";

const { count, number } = play.format;

interface Limits {
  readonly boards: number;
  readonly message: number;
}

/** Packs: their maker, their map and their refusals. */
export default {
  pack: "Pack",
  proven: (boards: number, par: number) =>
    `${count(boards, "board")}, par ${number(par)} in all. Your browser has proved every par.`,
  unproven: (boards: number, open: number) =>
    `${count(boards, "board")}. Your browser has yet to prove ${count(open, "par")}.`,
  share: "Share the pack",
  message: (game: string, title: string, boards: number) =>
    `Fewest ${game} pack: ${title} (${count(boards, "board")})`,

  kept: "Your packs",
  solved: (solved: number, boards: number) => `${solved} of ${boards} solved`,
  forget: (title: string) => `Remove ${title}`,
  edit: (title: string) => `Edit a copy of ${title}`,
  forgot: "Removed.",

  make: "Make a pack",
  intro: (boards: number) =>
    `Put up to ${boards} boards in order, and send them as one link. It plays like a chapter.`,
  title: "Title",
  none: "No boards yet. Pick some above.",
  board: (board: number) => `Board ${board}`,
  earlier: (board: number) => `Move board ${board} earlier`,
  later: (board: number) => `Move board ${board} later`,
  remove: (board: number) => `Remove board ${board}`,
  clear: "Start a new pack",
  holds: (boards: number) => `The pack has ${count(boards, "board")}.`,
  source: "Add from",
  recent: "Your recent games",
  add: (name: string) => `Add ${name}`,
  paste: "Or paste boards or links",
  addPasted: "Add to the pack",
  link: "The pack’s link",
  play: "Play it",

  oversized: ({ boards, message }: Limits) =>
    `That is too much for one pack, which holds ${boards} boards at most, in a link that fits a chat message of ${number(message)} characters.`,
  refusals: {
    damaged: "This pack’s link is cut short or damaged. Ask for it again; your games are safe.",
    newer: "This pack is from a newer Fewest. Reload the page, then try it again.",
    "other-game": "That is for another game. Open it from that game’s levels.",
    empty: "This pack has no boards.",
    forgotten: "This pack is not on this device. Open the link that it was shared with.",
  },
  faults: {
    "too-big": "is past 30×30 or 10 colors, too large to play",
    solved: "is already solved",
    unsolvable: "has no solution",
  },
  inPack: (board: number, fault: string) => `This pack cannot be played: board ${board} ${fault}.`,
  inPaste: (board: number, fault: string) => `Nothing was added: pasted board ${board} ${fault}.`,
};
