// Apart from problems.ts, whose wording a game page should not have to load.
import { MAX_SIDE } from "../core/grid.ts";
import type { Problem } from "./problems.ts";

export const MAX_TEXT = 2 ** 20;
export const TOO_LONG: Problem = { code: "too-long", megabytes: 1 };
export const TOO_LARGE: Problem = { code: "too-large", side: MAX_SIDE };
