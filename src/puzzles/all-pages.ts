// Each puzzle's pages. Only the build imports this.

export { site as duel } from "./duel/site/pages.ts";
export { site as flood } from "./flood/site/pages.ts";
export { site as lights } from "./lights/site/pages.ts";
export { site as quilt } from "./quilt/site/pages.ts";
