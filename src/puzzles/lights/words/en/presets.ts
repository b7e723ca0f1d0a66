import type { PresetId } from "../../presets.ts";

/** The well-known variants of Lights Out: a name, and the rule in a few words. */
export default {
  three: { name: "Lights Out 2000", detail: "Three states" },
  mini: { name: "Mini Lights Out", detail: "Edges wrap" },
  litOnly: { name: "Lit only", detail: "Order matters" },
  diagonals: { name: "Deluxe X", detail: "Diagonals" },
  knight: { name: "XL-25", detail: "Knight’s moves" },
  fridge: { name: "The fridge", detail: "Row and column" },
  merlin: { name: "Merlin", detail: "Match a picture" },
  flipGame: { name: "Flip Game", detail: "All alike" },
  cubes: { name: "Turning cubes", detail: "Four sides each" },
  torches: { name: "Torches", detail: "Eight in a ring" },
  levers: { name: "Levers", detail: "Wired to lamps" },
} satisfies Record<PresetId, { name: string; detail: string }>;
