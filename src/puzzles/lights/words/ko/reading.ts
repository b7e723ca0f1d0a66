import type { WORDS as ENGLISH } from "../en/reading.ts";

const statesUpTo = (states: number) =>
  `이 판의 상태는 0~${(states - 1).toString(36)}, ${states}가지예요. ";states="로 36가지까지 정할 수 있어요.`;
const USE_DIGITS = "어느 기호가 켜짐인지 알려 주거나, 켜진 칸은 1, 꺼진 칸은 0으로 써 주세요.";

export const WORDS: typeof ENGLISH = {
  "bad-cell": ({ symbol, states }) =>
    `"${symbol}" 기호는 이 판의 칸이 될 수 없어요.${states ? ` ${statesUpTo(states)}` : ""}`,
  "bad-states": () => '";states="에는 2부터 36까지의 수를 써 주세요.',
  "bad-press": ({ side }) =>
    '";press="에는 x, square, knight, line, around 또는 010.011.100 같은 모양을 써 주세요. ' +
    `모양은 길이가 같은 0과 1의 행으로, 1이 하나 이상 있어야 하고 ${side}×${side}까지 돼요.`,
  "even-mask": ({ size }) =>
    `";press="의 모양이 ${size.width}×${size.height} 크기예요. 가운데가 있도록 가로와 세로가 모두 홀수여야 해요.`,
  "bad-goal": ({ symbol, states }) =>
    `";goal="에 이 판에 없는 상태(${symbol})가 있어요. ${statesUpTo(states)}`,
  "bad-picture": ({ suffix, size }) =>
    `";${suffix}="에는 ${suffix === "goal" ? "상태 하나나 same을 쓰거나, " : ""}${size.width}×${size.height} 판의 ` +
    `칸마다 ${suffix === "goal" ? "상태를" : "0이나 1을"} 쓰고 행 사이에 . 기호를 넣어 주세요.`,
  "bad-switch": ({ number, lamp }) =>
    lamp
      ? `${number}번 스위치의 "${lamp}"번 램프는 판에 없어요. 램프는 첫 행부터 1번으로 세어요.${lamp.includes("-") ? " 거꾸로 도는 램프 앞에는 빼기표를 하나만 써 주세요." : ""}`
      : `${number}번 스위치에 램프가 없거나 목록에 빈 곳이 있어요.`,
  "too-many-switches": ({ switches, lamps }) =>
    `스위치는 ${switches}개까지, 스위치 하나의 램프는 ${lamps}개까지 쓸 수 있어요.`,
  "needs-switches": ({ suffix }) => `";${suffix}" 규칙에는 ";switches="가 있어야 해요.`,
  "too-many-positions": ({ states, lamps }) =>
    `";stops" 규칙에서 상태가 ${states}가지면 램프는 ${lamps}개까지예요. 더 많으면 찾아볼 배치가 너무 많아요.`,
  clash: ({ suffixes: [one, other] }) => `";${one}", ";${other}" 두 가지는 함께 쓸 수 없어요.`,
  "unclear-pair": ({ symbols }) =>
    `${symbols.join(", ")} 중 어느 쪽이 켜짐인지 알 수 없어요. ${USE_DIGITS}`,
  "unclear-symbol": ({ symbol }) =>
    `${symbol} 기호가 켜짐인지 꺼짐인지 알 수 없어요. ${USE_DIGITS}`,
  "lit-absent": ({ lit, symbols }) =>
    `${lit} 기호를 켜짐으로 정했는데, 이 판에는 ${symbols.join(", ")} 기호만 있어요.`,
  "extra-symbols": ({ symbols, rarest, place: [row, column], states }) =>
    `라이츠 아웃의 기호는 둘인데 이 판에는 더 많아요: ${symbols.join(" ")}. ` +
    `가장 드문 ${rarest} 기호는 ${row}행 ${column}열에 있어요.` +
    (states ? ` 상태가 ${states}가지라면 그렇게 정해 주세요.` : ""),
  "read-as-lit": ({ symbol }) => `${symbol} 기호를 켜짐으로 읽었어요.`,
  "empty-is-off": () => "빈 칸을 꺼짐으로 읽었어요.",
};
