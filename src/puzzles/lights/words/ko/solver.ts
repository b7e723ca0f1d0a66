import play from "#text/play";
import type en from "../en/solver.ts";

const { list } = play.format;

export default {
  symbolIsLit: (symbol) => `켜진 칸: ${symbol}`,
  symbolIsOff: (symbol) => `꺼진 칸: ${symbol}`,
  readStates: (states) => `상태 ${states}가지로 읽기`,
  move: (name, times) => (times > 1 ? `${name}, ${times}회` : name),
  lamp: "불",
  lock: "잠금",
  hole: "빈칸",
  isLit: (color) => `${color} 칸을 켜진 칸으로 봤어요.`,
  inOrder: (colors) => `상태 0부터: ${colors.join(", ")}.`,
  holes: (cells) => `빈칸이 ${cells}개 있어요.`,
  plainRule: "누르면 십자 모양으로 바뀌어요.",
  ownRule: "위의 규칙으로 풀어요.",
  reset: "기본 규칙",
  swapShort: "바꾸기",
  swap: "켜짐·꺼짐 바꾸기",
  stepAll: "모두 1씩 올리기",
  states: "상태 수",
  press: "바뀌는 칸",
  presses: {
    cross: "십자",
    x: "X자",
    square: "3×3 블록",
    knight: "나이트의 행마",
    line: "행과 열",
    around: "이웃 칸만",
    mask: "직접 그린 모양",
    shapes: "칸마다 다른 모양",
    switches: "스위치에 연결된 램프",
  },
  neighbors: "그 칸과 이웃 칸",
  maskTip: "바뀌는 칸을 누르세요. 점이 누르는 칸이에요.",
  maskWidth: "모양 너비",
  maskHeight: "모양 높이",
  pickSquare: "칸 고르기",
  pickSwitch: "스위치 고르기",
  chosen: "고른 칸",
  switch: (number) => `${number}번 스위치`,
  lampsOf: (source) => `${source}: 바뀌는 램프를 누르세요`,
  moved: (steps) => {
    if (steps < 0) return `${-steps}씩 내림`;
    return steps > 1 ? `${steps}씩 오름` : steps ? "바뀜" : "안 바뀜";
  },
  backward: "누른 램프를 내리는 쪽으로 연결",
  twoWay: "스위치를 반대로도 움직임",
  stops: "램프가 양 끝에서 멈춤",
  addSwitch: "스위치 추가",
  removeSwitch: (number) => `${number}번 스위치 빼기`,
  goal: "목표",
  goalState: (state, states) => (states > 2 ? `모두 ${state}` : state ? "모두 켜기" : "모두 끄기"),
  goals: { same: "모두 같게", picture: "그림" },
  goalTip: "눌러서 목표를 그리세요",
  wrap: "가장자리가 반대편과 이어짐",
  litOnly: "켜진 칸만 누를 수 있음",

  mayBeMisread: "판이 사진과 같은지, 켜진 색이 맞는지 확인해 보세요.",
  whyOdd: "어떤 수를 두어도 표시된 램프는 짝수 개가 뒤집히는데, 바뀌어야 하는 것은 홀수 개예요.",
  whySum: (states) =>
    `표시된 램프의 상태에 적힌 수를 곱해 모두 더하세요. 그 합을 나누는 수가 ${states}일 때, ` +
    "나머지는 어떤 수를 두어도 그대로인데 목표의 나머지와 달라요.",
  whyLitOnly: "켜진 칸을 누르는 모든 순서를 살펴봤지만, 목표에 닿는 순서가 없어요.",
  whyStops: "램프가 한 바퀴 돌 수 있다면 풀리지만, 어떤 순서로 움직여도 양 끝에서 막혀요.",
  slips: {
    lead: "잘못 입력한 곳이 있나요? 이 중 하나만 고치면 풀 수 있어요.",
    state: (lamp, state) => `${lamp}: ${state}`,
    link: (name, lamp, way) => `${name}가 ${lamp}를 ${way < 0 ? "내려요" : "올려요"}`,
    extra: (name, lamp) => `${name}에서 ${lamp} 연결을 하나 빼요`,
  },
  proof: "증명",
  fix: "수정",
  counts: (times) => (times > 1 ? `표시 ${times}` : times ? "표시됨" : ""),
  repair: (places, isSmallest) =>
    `${isSmallest ? "가장 작은 수정" : "수정의 한 예"}: ${list(places)} 바꾸기.`,
  repairMany: (squares) => `표시된 ${squares}칸`,
  applyRepair: "이대로 바꾸기",
} satisfies typeof en;
