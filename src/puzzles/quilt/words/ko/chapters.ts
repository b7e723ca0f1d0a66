import type en from "../en/chapters.ts";

export default {
  "The center": ["한가운데", "색을 고른 뒤 조각을 누르세요. 한가운데에서 시작해요."],
} satisfies typeof en;
