import type en from "../en/rules.ts";

export default {
  rule({ goal, lamps, isSwitch, top, wraps, isLitOnly, hasLocks }) {
    const allowed = [hasLocks && "잠기지 않은", isLitOnly && "켜진"].filter(Boolean).join(" ");
    const pressed = isSwitch ? "스위치를" : allowed ? `${allowed} 칸만 누를 수 있고,` : "칸을";
    const change = top > 1 ? `1씩 올라요(${top} 다음은 0)` : "뒤집혀요";
    return `${goal}: ${pressed} 누르면 ${wraps ? "가장자리 너머까지 " : ""}${lamps} ${change}.`;
  },
  dialRule: ({ goal, top, hasBack, isTwoWay, hasStops }) =>
    `${goal}: 스위치를 누르면 연결된 램프가 ${hasBack ? "오르고, ▼ 표시는 내려가요" : "올라요"}. ` +
    (isTwoWay ? "‘반대로’는 거꾸로 움직여요. " : "") +
    (hasStops ? `0~${top} 밖으로는 못 가요.` : `${top} 다음은 0이에요.`),
  goals: {
    off: "불을 모두 끄세요",
    on: "불을 모두 켜세요",
    state: (state) => `모든 램프를 ${state}에 맞추세요`,
    same: (states) =>
      states > 2 ? "모든 램프를 같은 수로 맞추세요" : "불을 모두 켜거나 모두 끄세요",
    picture: (states) =>
      states > 2 ? "모서리 점이 보여 주는 목표 그림에 맞추세요" : "모서리에 점이 있는 칸만 켜세요",
  },
  presses: {
    cross: "그 칸과 이웃 칸이",
    x: "그 칸과 대각선 이웃 칸이",
    square: "그 칸과 둘레의 여덟 칸이",
    knight: "그 칸과 나이트가 한 번에 가는 칸이",
    line: "그 칸의 행과 열 전체가",
    around: "그 칸은 빼고 이웃 칸만",
    mask: "그 칸을 중심으로 그림의 모양이",
    shapes: "칸마다 정해진 모양이",
    switches: "거기 표시된 램프가",
  },
  press: "누르면",
  locked: "잠긴 램프예요. 다른 칸을 눌러야 바뀌어요.",
  unlit: "켜진 램프만 누를 수 있어요.",
  goalCaption: "목표",
  switches: "스위치",
  backKey: "반대로",
  stepped: (lamp, steps) => `${lamp}번 ${Math.abs(steps)}칸 ${steps < 0 ? "내림" : "올림"}`,
  blocked: (lamp, end) =>
    `막혔어요: ${lamp}번 램프는 ${end}보다 ${end ? "올라갈" : "내려갈"} 수 없어요.`,
  wiring: (name, lamps) => `${name}, 램프 ${lamps.join(", ")}`,
} satisfies typeof en;
