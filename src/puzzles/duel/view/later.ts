// What a duel does not need before its first move, and so loads after it.
export { createDuelResult } from "./result.ts";
export { sendTurn, showInAddress } from "./turn-link.ts";
