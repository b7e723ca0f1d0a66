// Public functions that one puzzle alone has.
export * from "./duel/library/index.ts";
