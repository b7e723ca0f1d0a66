import { range } from "../../../../core/grid.ts";
import { named, wired } from "../named.ts";

const NET = range(9).map((row) => (row >= 3 && row < 6 ? "000000000000" : "___000______"));

/** Where a button of the net lies on a cube that is six units wide: across, down and toward you. */
function folded(row: number, column: number): number[] {
  const [x, y] = [(column % 3) * 2 - 2, (row % 3) * 2 - 2];
  if (row < 3) return [x, -3, y];
  if (row >= 6) return [x, 3, -y];
  return [
    [-3, y, x],
    [x, y, 3],
    [3, y, -x],
    [-x, y, -3],
  ][Math.floor(column / 3)]!;
}

const BUTTONS = [...NET.join("")].flatMap((symbol, cell) =>
  symbol === "_" ? [] : [{ number: cell + 1, point: folded(Math.floor(cell / 12), cell % 12) }],
);

function touching(button: number): number[] {
  const from = BUTTONS[button - 1]!.point;
  const near = BUTTONS.filter(
    ({ point }) => Math.hypot(...point.map((value, axis) => value - from[axis]!)) <= 2,
  );
  return near.map(({ number }) => number);
}

const RULE = wired(BUTTONS.length, touching);

export default named({
  group: "toys",
  keywords: "tiger toy 3d",
  setup: () => ({ blank: `${NET.join("/")};${RULE}`, skin: "toyCube" }),
  example: `___010______/___111______/___010______/000000100000/000001110000/000000100000/___010______/___111______/___010______;${RULE}`,
  en: {
    game: "Lights Out Cube",
    puzzle: "Six faces",
    title: "Lights Out Cube solver",
    description: "Turn off all 54 lights of the Lights Out Cube, in the fewest presses.",
    rules: [
      "The cube has nine buttons on each of its six faces. A press flips that button and its four neighbors, and at an edge it carries on over to the next face. Turn every light off.",
      "In the picture, the long row is the left, front, right and back faces, as you see them when you spin the cube. Above and below the front are the top and bottom, as you see them when you tip it.",
    ],
  },
  ko: {
    game: "라이츠 아웃 큐브",
    puzzle: "여섯 면",
    title: "라이츠 아웃 큐브 풀이기",
    description: "라이츠 아웃 큐브의 불 54개를 가장 적게 눌러 모두 꺼요.",
    rules: [
      "여섯 면에 버튼이 아홉 개씩 있어요. 누르면 그 버튼과 이웃 넷이 뒤집히고, 모서리에서는 옆면으로 이어져요. 불을 모두 끄세요.",
      "그림의 긴 줄은 큐브를 옆으로 돌리며 본 왼쪽, 앞, 오른쪽, 뒷면이에요. 앞면의 위아래는 큐브를 기울여 본 윗면과 아랫면이에요.",
    ],
  },
});
