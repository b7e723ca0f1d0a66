import type en from "../en/spreadsheet.ts";

export default {
  menus: ["파일", "편집", "보기", "삽입", "서식", "데이터", "도구"],
  heading: "비용 항목",
  total: "합계",
  items: ["급여", "임차료", "출장비", "소프트웨어", "운송비", "교육비", "법무비", "공과금"],
  regions: ["북부", "남부", "동부", "서부"],
} satisfies typeof en;
