import type en from "../en/reasons.ts";

type Facts = Parameters<typeof en.ask.parity>[0];

const wrong = ({ isLit }: Facts) => (isLit ? "켜져" : "틀려");
const so = ({ isPress }: Facts) => (isPress ? "눌러야 해요" : "누르면 안 돼요");
const changes = ({ control, lamps }: Facts) =>
  `테두리 친 램프${["를", " 둘 중 하나만", " 중 홀수 개를"][lamps - 1]} 바꾸는 ${control} 중 남은 것은 하나뿐`;

function stateOf(facts: Facts): string {
  const { lamps, isPress, isLit } = facts;
  if (lamps === 1) return `램프가 ${isPress ? wrong(facts) : isLit ? "꺼져" : "맞게 되어"} 있으니`;
  if (lamps === 2 && isPress) return `하나만 ${wrong(facts)} 있으니`;
  return `${isPress ? "홀수" : "짝수"} 개가 ${wrong(facts)} 있으니`;
}

const counted = ({ lamps }: Facts) =>
  lamps > 1
    ? `남은 ${lamps}수는 테두리 친 램프 ${lamps}개에 하나씩 써야`
    : "남은 한 수는 테두리 친 램프에 써야";

const supposed = ({ control, isPress, hasChain }: Facts) =>
  `점선 친 ${control} 쪽을 ${isPress ? "안 누르면" : "누르면"}${hasChain ? " 작은 표시가 뒤따르고," : ""}`;

export default {
  controls: { square: "칸", tile: "칸", switch: "스위치" },
  notes: {
    press: "누름 표시",
    skip: "안 누름 표시",
    made: "이미 누름",
    "ruled-out": "제외됨",
    "then-press": "그러면 누름",
    "then-skip": "그러면 안 누름",
  },
  ringed: "테두리",
  dashed: "점선",
  pencil: {
    on: "연필을 들었어요.",
    how: "한 번은 안 누름(✕), 두 번은 누름(◆)이에요. 표시는 수에 들지 않아요.",
    one: (place, label) => `${place}: ${label}.`,
    several: (count, label) => `${count}곳: ${label}.`,
    unmarked: "표시 없음",
    settled: "거기는 표시하지 않아도 돼요.",
    accept: "연필로 적기",
    rubOut: "지우기",
    rubOutAll: "모두 지우기",
  },

  sentence: (words, hasPlans) => (hasPlans ? `표시대로 눌렀다고 치면, ${words}` : words),
  ask: {
    parity: (facts) => `${changes(facts)}인데, 눌러야 할까요?`,
    count: (facts) => `${counted(facts)} 하는데, 그러면 어디가 빠질까요?`,
    suppose: (facts) => `${supposed(facts)} 테두리 친 램프에서 무엇이 어긋날까요?`,
  },
  tell: {
    parity: (facts) => `${changes(facts)}이고 ${stateOf(facts)}, ${so(facts)}.`,
    count: (facts) => `${counted(facts)} 하니, 거기 닿지 않는 곳은 ${so(facts)}.`,
    suppose(facts) {
      const end = facts.isStuck
        ? `테두리 친 램프가 끝까지 ${wrong(facts)} 있으니`
        : `테두리 친 램프가 ${wrong(facts)} 있게 되어 한 수씩 들고 파를 넘으니`;
      return `${supposed(facts)} ${end}, ${so(facts)}.`;
    },
  },
  furtherSteps: "흐린 가위표는 앞선 추리로 정해져요.",
  wrongMark: (place) => `표시에 맞는 최단 풀이가 없으니, ${place}의 표시를 다시 생각해 보세요.`,
  marksSolve: "표시한 대로 누르면 풀려요.",
  noDeduction: (method) => `짧은 추리는 찾지 못했어요. ${method}`,
  methods: {
    mirror: "좌우가 대칭이니 짝지어 눌러 보세요.",
    tutor: "불을 아래로 몰아가세요. 길잡이가 알려 줘요.",
    chase: "맨 윗줄을 정해 보고, 거기서부터 몰아가세요.",
    guess: "연필로 하나 가정하고, 램프가 어긋날 때까지 따라가 보세요.",
  },
} satisfies typeof en;
