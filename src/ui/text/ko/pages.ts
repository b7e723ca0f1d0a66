import type en from "../en/pages.ts";

export default {
  tagline: "모든 판에 증명된 파가 있는 매일의 작은 퍼즐",
  skip: { game: "게임으로 건너뛰기", content: "본문으로 건너뛰기" },
  home: "Fewest 첫 화면",
  games: "다른 게임",
  modes: "게임 방식",
  tabs: { daily: "오늘의 판", free: "자유", lesson: "배우기", solver: "풀이기" },
  record: "기록과 지난 판",
  settings: "설정",
  needsScripts: "게임에는 JavaScript가 필요해요. 안내는 없어도 읽을 수 있어요.",
  outdated: "시작하지 못했어요. Chrome 120, Firefox 128, Safari 17.4 이상에서 다시 여세요.",
  privacy:
    "모든 것이 브라우저 안에서 돌아가요. 업로드, 계정, 외부 서비스, 기기 권한이 필요 없어요.",
  translationNote: "한국어 번역은 AI 모델이 작성했어요(model-written).",

  hero: "몇 수 만에 풀 수 있을까요?",
  pitch: "작은 퍼즐들. 모든 판에는 탐색으로 증명한 최소 수, ‘파’가 있어요.",
  today: "오늘의 판",
  play: "시작",
  unfinished: "이어 하기",
  more: "더 보기",

  descriptions: {
    learn: (game) => `작은 판 몇 개를 풀며 ${game}의 요령을 하나씩 배워요.`,
    solver: (game) => `${game} 판을 그리거나 붙여 넣으면 가장 짧은 풀이를 알려 드려요.`,
    record: "연속 기록과 결과, 그리고 2026년 1월부터의 모든 판.",
  },
  titles: {
    daily: (game) => `오늘의 ${game}`,
    learn: (game) => `${game} 배우기`,
    solver: (game) => `${game} 풀이기`,
  },

  backup: "백업",
  backupNote:
    "기록은 이 브라우저에만 있고, Safari는 7일 동안 방문하지 않은 사이트의 데이터를 지울 수 있어요. 간직하거나 옮기려면 백업을 내보내세요. 가져오기는 기록을 합칠 뿐 지우지 않아요.",

  notFound: "없는 페이지예요",
  notFoundDetail: "주소가 잘못되었거나 잘린 것 같아요. 하던 게임은 그대로 있어요.",
} satisfies typeof en;
