// Each puzzle's engine, under its ID. The worker asks only for its `tasks`.

export { duelEngine as duel } from "./duel/engine.ts";
export { floodEngine as flood } from "./flood/engine.ts";
export { lightsEngine as lights } from "./lights/engine.ts";
export { quiltEngine as quilt } from "./quilt/engine.ts";
