import type en from "../en/solvers.ts";

export default {
  title: "다른 게임 속 퍼즐 풀이기",
  description:
    "자물쇠, 큐브, 불 켜기 퍼즐에서 막혔나요? 게임을 찾아 화면 그대로 입력하면 가장 짧은 풀이를 한 단계씩 알려 드려요.",
  heading: "다른 게임에서 막혔나요?",
  pitch: "퍼즐을 찾아 화면 그대로 입력하고, 가장 짧은 풀이를 따라 하세요.",
  invitation: "자물쇠, 큐브, 다이얼 풀이기",
  search: "게임이나 퍼즐 이름으로 찾기",
  idleWords: /풀이기?|퍼즐|공략/g,
  found: (count) =>
    count
      ? `${count}개를 찾았어요.`
      : "그런 이름은 없어요. 레버, 다이얼, 타일처럼 생김새로 찾아보세요.",
  groups: { games: "비디오 게임", toys: "장난감과 고전", general: "어느 게임에서나" },
  notHere: "여기 없다면 판을 직접 그리세요",
  all: "모든 풀이기",
  unofficial: (puzzle) => `${puzzle} · 비공식 풀이기`,
  disclaimer:
    "비공식 페이지예요. 이름은 각 권리자의 것이고 권리자와는 관계가 없으며, 그림은 직접 그렸어요. 규칙은 공개된 공략을 따랐고, 실제 게임에서 확인하지는 않았어요.",
} satisfies typeof en;
