import type en from "../en/named.ts";

export default {
  language: "ko",
  rules: "퍼즐의 규칙",
  use: "풀이기 쓰는 법",
  howTo: {
    position: "그림을 눌러 화면에 보이는 대로 옮기세요.",
    screenshot: "스크린샷을 넣어도 돼요. 스크린샷은 기기 밖으로 나가지 않아요.",
    links: "무엇이 함께 움직이는지는 장소마다 달라요. 하나씩 움직여 보고 표시하세요.",
    steps:
      "그런 다음 순서대로 따라 하세요. 더 짧은 풀이가 없음을 증명하고, 따라 하는 동안 화면은 켜져 있어요.",
  },

  stagesLabel: "입력할 것",
  stages: {
    position: "지금 상태",
    links: "연결",
    paces: "회전",
    goal: "목표",
    holes: "빈칸",
    steps: "풀이",
  },
  tips: {
    paces: "고리마다 한 번에 어느 쪽으로 얼마나 도나요?",
    goal: "이번에는 끝났을 때의 모습으로 맞추세요.",
    holes: "게임에 없는 타일을 누르세요.",
    anyOrder: "표시된 곳을 모두 하면 돼요. 순서는 상관없어요.",
    inOrder: "순서가 중요하니 한 단계씩 따라 하세요.",
  },
  picture: "퍼즐",
  piece: (name, state) => `${name}: ${state}`,
  missing: "없음",
  moves: "함께 움직임",
  ways: { signed: ["같은 쪽", "반대쪽"], counted: ["한 칸 올리기", "한 칸 내리기"] },
  pace: (steps) =>
    `${steps > 0 ? "시계" : "반시계"} 방향 ${Math.abs(steps) * 60}° ${steps > 0 ? "↻" : "↺"}`,
  controls: "움직여 볼 것",
  next: (stage) => `다음: ${stage}`,
  try: (control) => `다음: ${control} 움직여 보기`,
  showSteps: "풀이 보기",
  example: "예시",

  waiting: "퍼즐을 입력하세요",
  untaught: "연결이 맞아야 통하는 풀이예요. 게임에서 확인하세요.",
  stepOf: (number, total) => `${total}단계 중 ${number}단계`,
  times: (count) => `${count}번`,
  nextStep: "했어요, 다음",

  mistaken: "잘못 입력한 곳이 있는 것 같아요.",
  likeliest: "다음 중 하나일 수 있어요. 가능성이 큰 순서예요.",
  manySlips: "한 군데만 고쳐서는 풀리지 않아요. 게임과 다시 한번 비교해 보세요.",
  slips: {
    state: (piece, state) => `${piece}: 사실은 ‘${state}’ 아닌가요?`,
    reversed: (control, piece) => `${control} → ${piece} 연결의 방향이 반대 아닌가요?`,
    missing: (control, piece, isBackward) =>
      `${control} → ${piece} ${isBackward ? "반대쪽 " : ""}연결이 빠지지 않았나요?`,
    extra: (control, piece) => `${control} → ${piece} 연결은 없지 않나요?`,
  },
  fix: "맞아요",
  otherBoard: "크기나 규칙이 달라서 이 퍼즐의 판이 아니에요.",
  otherPicture: "사진을 이 퍼즐로 읽지 못했어요. 모서리를 표시하고 크기를 알려 주세요.",
  openElsewhere: "일반 풀이기에서 열기",
  swap: "켜짐과 꺼짐 바꾸기",
} satisfies typeof en;
