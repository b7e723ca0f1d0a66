// Each puzzle's share of the command.

export { duelCommands as duel } from "./duel/command/index.ts";
export { floodCommands as flood } from "./flood/command/index.ts";
export { lightsCommands as lights } from "./lights/command/index.ts";
export { quiltCommands as quilt } from "./quilt/command/index.ts";
