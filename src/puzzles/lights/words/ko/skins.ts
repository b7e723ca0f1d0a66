import type en from "../en/skins.ts";
import type { SkinWords } from "../en/skins.ts";

const letter = (number: number) => String.fromCharCode(64 + number);
const oneOf =
  (...names: string[]) =>
  (state: number) =>
    names[state]!;
const lit = oneOf("꺼짐", "켜짐");
const press = (control: string) => `${control} 누르기`;
const SIXTHS = ["위", "오른쪽 위", "오른쪽 아래", "아래", "왼쪽 아래", "왼쪽 위"];
const QUARTERS = ["위", "오른쪽", "아래", "왼쪽"];

const floor: SkinWords = {
  state: lit,
  enter: "게임에서 켜져 있는 타일을 모두 누르세요.",
  act: (tile) => `${tile} 밟기`,
};
const toy: SkinWords = {
  state: lit,
  enter: "장난감에서 켜져 있는 버튼을 모두 누르세요.",
  act: press,
};
const cube = {
  piece: (number: number) => `${number}번 큐브`,
  act: (control: string) => `${control} 치기`,
  teach: (control: string) => `게임에서 ${control}를 쳐 보고, 바뀐 큐브에만 체크되도록 누르세요.`,
};

export default {
  lock: {
    piece: (number) => `${number}번 판`,
    state: (hole) => `${hole + 1}번 구멍`,
    enter: "핀이 꽂힌 구멍을 판마다 누르세요. 맨 아래가 1번 판이에요.",
    act: (plate, way) => `${plate} ${way > 0 ? "왼쪽" : "오른쪽"}으로`,
    teach: (plate) => `게임에서 ${plate}을 한 칸 밀었다가 되돌리세요. 다른 판은 어떻게 움직였나요?`,
  },
  compass: {
    piece: (number) => `${["바깥", "가운데", "안쪽"][number - 1]} 고리`,
    control: (number) => `${number}번 조합`,
    state: oneOf("왼쪽", "왼쪽 위", "오른쪽 위", "오른쪽", "오른쪽 아래", "왼쪽 아래"),
    enter: "고리마다 지금 바늘이 있는 자리를 누르세요.",
    act: (group) => `${group} 돌리기`,
    teach: (group) => `게임에서 ${group}을 고르고, 돌아가는 고리에만 체크되도록 바늘을 누르세요.`,
  },
  turningCubes: {
    ...cube,
    state: oneOf("먼 쪽", "오른쪽", "내 쪽", "왼쪽"),
    enter: "한자리에 서서, 빛나는 면이 지금과 같은 쪽을 볼 때까지 큐브를 누르세요.",
  },
  petalCubes: {
    ...cube,
    state: (state) => `꽃잎 ${state + 1}개`,
    enter: "켜진 꽃잎 수가 지금과 같아질 때까지 큐브를 누르세요.",
  },
  dials: {
    piece: (number) => `${number}번 다이얼`,
    state: (state) => `${state}`,
    enter: "화살표로 다이얼을 지금과 같게 맞추세요.",
    act: (dial, way) => `${dial} ${way > 0 ? "올리기" : "내리기"}`,
    teach: (dial) =>
      `게임에서 ${dial}을 한 번 올리고, 다이얼마다 몇 칸 돌았는지 화살표로 입력하세요.`,
  },
  levers: {
    piece: (number) => `${number}번 문`,
    control: (number) => `${letter(number)} 레버`,
    state: oneOf("닫힘", "열림"),
    enter: "게임에서 열려 있는 문을 모두 누르세요.",
    act: (lever) => `${lever} 당기기`,
    teach: (lever) => `게임에서 ${lever}를 당기고 바뀐 문을 누르세요. 그런 다음 한 번 더 당기세요.`,
  },
  lightBox: {
    control: (number) => `${letter(number)} 버튼`,
    state: lit,
    enter: "게임에서 켜져 있는 전구를 모두 누르세요.",
    act: press,
    teach: (button) =>
      `게임에서 ${button}을 누르고 바뀐 전구를 표시하세요. 그런 다음 한 번 더 누르세요.`,
  },
  torches: {
    piece: (number) => `${number}번 횃불`,
    state: lit,
    enter: "아무 횃불이나 1번으로 삼아 시계 방향으로 세고, 켜진 횃불을 누르세요.",
    act: (torch) => `${torch} 건드리기`,
  },
  floor,
  floorRing: { ...floor, piece: (number) => `${number}번 타일` },
  glyphs: { state: lit, enter: "게임에서 켜져 있는 문양을 모두 누르세요.", act: press },
  keypad: { state: lit, enter: "게임에서 켜져 있는 키를 모두 누르세요.", act: press },
  handles: {
    state: oneOf("열림", "잠김"),
    enter: "게임에서 잠겨 있는 손잡이를 모두 누르세요.",
    act: (handle) => `${handle} 돌리기`,
  },
  combatStyles: {
    state: oneOf("검", "활", "마법"),
    enter: "검, 활, 마법이 게임과 같아질 때까지 타일을 누르세요.",
    act: press,
  },
  statues: {
    state: oneOf("파랑", "빨강"),
    enter: "게임에서 빨간 석상을 모두 누르세요.",
    act: (statue) => `${statue} 치기`,
  },
  alienTiles: {
    state: oneOf("빨강", "초록", "파랑", "보라"),
    enter: "게임과 같은 색이 될 때까지 타일을 누르세요.",
    act: press,
  },
  arrows: {
    state: (state, states) => (states === 4 ? QUARTERS : SIXTHS)[states === 2 ? state * 3 : state]!,
    enter: "게임과 같은 쪽을 가리킬 때까지 화살표를 누르세요. 숫자로 보인다면 1이 위예요.",
    act: press,
  },
  toy,
  twoColorToy: {
    ...toy,
    state: oneOf("꺼짐", "빨강", "초록"),
    enter: "빨강은 한 번, 초록은 두 번 누르세요.",
  },
  toyCube: {
    ...toy,
    enter: "큐브를 펼친 모양이고, 십자의 가운데가 앞면이에요. 켜진 버튼을 누르세요.",
  },
  ball: {
    ...toy,
    piece: (number) => `${number}번 버튼`,
    enter: "공을 위에서 본 모양이에요. 1번이 맨 위, 10번이 맨 아래예요. 켜진 버튼을 누르세요.",
  },
  inGrid: (row, column) => `${row}행 ${column}열`,
  inColumn: (column, tile) => `${column}열 ${tile}번째`,
  onFace: (face, place) =>
    `${["왼쪽 면", "앞면", "오른쪽 면", "뒷면", "윗면", "아랫면"][face]} ${place}`,
} satisfies typeof en;
