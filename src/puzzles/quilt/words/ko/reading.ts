import type { WORDS as ENGLISH } from "../en/reading.ts";

export const WORDS: typeof ENGLISH = {
  "too-many-regions": ({ found, limit }) => `조각이 ${found}개예요. ${limit}개까지 다룰 수 있어요.`,
  "unknown-goal": ({ symbol }) => `목표로 준 "${symbol}" 색은 이 판에 없어요.`,
};
