import type { Size } from "../../../core/grid.ts";
import type { Skip } from "../../../formats/problems.ts";
import { describeIn, type Wording } from "../../../formats/wording.ts";
import type en from "../en/problems.ts";
import play from "./play.ts";

const sized = ({ width, height }: Size) => `${width}×${height}`;
const statesUpTo = (states: number) =>
  `이 판의 상태는 0~${states - 1}, ${states}가지예요. ";states="로 9가지까지 정할 수 있어요.`;
const COPY_ID =
  'PC에서는 Game > Specific의 ID를, 웹에서는 "by game ID" 링크를 복사하세요. ' +
  "Android에서는 Share로 받은 파일을 주세요.";
const USE_DIGITS = "어느 기호가 켜짐인지 알려 주거나, 켜진 칸은 1, 꺼진 칸은 0으로 써 주세요.";
const SKIPS: Record<Skip["what"], string> = {
  title: "제목으로",
  comment: "주석으로",
  size: "크기로",
  count: "판의 개수로",
  start: "왼쪽 위 시작 칸으로",
  labels: "행이나 열의 이름으로",
  margin: "행 앞의 표시로",
  border: "테두리로",
  end: "끝맺는 줄로",
  field: "다른 데이터로",
};

const KOREAN: Wording = {
  at: (sentence, line, column) =>
    `${line}번째 줄${column ? ` ${column}번째 글자` : ""}: ${sentence}`,
  empty: () => "판을 찾지 못했어요.",
  "not-text": () => "텍스트 파일이 아니에요. 텍스트나 CSV로 저장하세요.",
  "not-utf8": () => "읽을 수 없는 인코딩이에요. UTF-8로 저장해 주세요.",
  "stray-line": ({ text }) => `"${text}" 줄은 판의 행도 제목도 아니에요. 고치거나 지워 주세요.`,
  setting: ({ text }) =>
    `"${text}" 부분은 크기, 시작 칸, 규칙 같은데, 이 형식으로는 읽지 않아요. ` +
    "지우고, 옵션이나 판 텍스트로 정해 주세요.",
  coordinates: () => "좌표 목록이에요. 한 줄에 한 행씩 판 전체를 써 주세요.",
  "several-boards": ({ count }) => `판이 ${count}개 들어 있어요. 하나만 주세요.`,
  "one-or-several": ({ count }) =>
    `판이 하나인지 ${count}개인지 알 수 없어요. 판마다 위에 크기를 쓰거나, ` +
    "행을 / 기호로 이어 한 줄에 한 판씩 써 주세요.",
  "count-mismatch": ({ count, found }) => `판이 ${count}개라고 적혀 있는데 ${found}개가 있어요.`,
  "bad-field": ({ field }) => `"${field}" 값의 형식이 틀렸거나 이 판과 맞지 않아요.`,
  "too-long": ({ megabytes }) => `텍스트가 판 하나의 한도인 ${megabytes} MB를 넘어요.`,
  "too-large": ({ side }) => `판이 한도인 ${side}×${side} 크기를 넘어요.`,
  "too-many-colors": ({ found, limit }) => `색이 ${found}가지예요. 한도는 ${limit}가지예요.`,
  ragged: ({ row, found, expected }) => `${row}행은 ${found}칸인데 다른 행은 ${expected}칸이에요.`,
  "not-square": ({ found }) => `${found}칸으로는 정사각형이 안 돼요. 행 사이에 / 기호를 넣으세요.`,
  "bad-cell": ({ symbol, states }) =>
    `"${symbol}" 기호는 이 판의 칸이 될 수 없어요.${states ? ` ${statesUpTo(states)}` : ""}`,
  "blank-cell": () => "빈 칸이 있어요. 모든 칸에 기호를 넣으세요.",
  "bad-list": () => "행의 목록이 아니에요. [[0, 1], [1, 0]]처럼 쓰세요.",
  "bad-tiling": ({ name }) =>
    `"${name}" 모양은 없어요. squares, triangles, hexagons, ring 중에서 골라 주세요.`,
  "bad-ring": () => "고리는 세 칸 이상으로 된 한 줄이어야 해요.",
  "bad-suffix": ({ suffix }) => `";${suffix}" 부분이 이 판에 맞지 않아요.`,
  "start-on-wall": ({ place }) =>
    `시작 칸인 ${play.place(...place)}이 벽이에요. 색이 있는 칸에서 시작해야 해요.`,
  "walled-off": ({ place }) => `${play.place(...place)} 칸이 벽에 막혀 시작 칸과 이어지지 않아요.`,
  "bad-states": () => '";states="에는 2부터 9까지의 수를 써 주세요.',
  "bad-press": ({ side }) =>
    '";press="에는 x, square, knight, line, around 또는 010.011.100 같은 모양을 써 주세요. ' +
    `모양은 길이가 같은 0과 1의 행으로, 1이 하나 이상 있어야 하고 ${side}×${side}까지 돼요.`,
  "even-mask": ({ size }) =>
    `";press="의 모양이 ${sized(size)} 크기예요. 가운데가 있도록 가로와 세로가 모두 홀수여야 해요.`,
  "bad-goal": ({ symbol, states }) =>
    `";goal="에 이 판에 없는 상태(${symbol})가 있어요. ${statesUpTo(states)}`,
  "bad-picture": ({ suffix, size }) =>
    `";${suffix}="에는 ${suffix === "goal" ? "상태 하나나 same을 쓰거나, " : ""}${sized(size)} 판의 ` +
    `칸마다 ${suffix === "goal" ? "상태를" : "0이나 1을"} 쓰고 행 사이에 . 기호를 넣어 주세요.`,
  "bad-switch": ({ number, lamp }) =>
    lamp
      ? `${number}번 스위치의 "${lamp}"번 램프는 판에 없어요. 램프는 첫 행부터 1번으로 세어요.`
      : `${number}번 스위치에 램프가 없거나 목록에 빈 곳이 있어요.`,
  "too-many-switches": ({ switches, lamps }) =>
    `스위치는 ${switches}개까지, 스위치 하나의 램프는 ${lamps}개까지 쓸 수 있어요.`,
  clash: ({ suffixes: [one, other] }) => `";${one}", ";${other}" 두 가지는 함께 쓸 수 없어요.`,
  "start-outside": ({ size }) =>
    `시작 칸은 1~${size.height}행, 1~${size.width}열 안에 있어야 해요.`,
  "two-starts": () => "대괄호 친 칸이 둘이에요. 시작 칸에만 표시하세요.",
  "header-mismatch": ({ size }) => `${sized(size)} 판의 크기로 보이지만 아래 칸들과 맞지 않아요.`,
  "header-or-row": ({ asHeader, asRow }) =>
    `${sized(asHeader)} 판의 머리글일 수도, ${sized(asRow)} 판의 첫 행일 수도 있어요. ` +
    "머리글을 지우거나, 모든 행을 / 기호로 이어 한 줄에 쓰세요.",
  "labels-or-cells": ({ asHeader, asRow }) =>
    `첫 열이 ${sized(asHeader)} 판의 행 번호일 수도, ${sized(asRow)} 판의 일부일 수도 있어요. ` +
    "번호를 지우거나, 띄어쓰기 없이 행을 / 기호로 이어 써 주세요.",
  "unclear-case": ({ symbols }) =>
    `${symbols.join(", ")}: 한 색인지 두 색인지 알 수 없어요. 대소문자를 통일하고 색마다 다른 글자를 쓰세요.`,
  lookalike: ({ symbols: [rare, other] }) =>
    `"${rare}": "${other}"의 오타인지 다른 색인지 알 수 없어요. 고치거나, 덜 비슷한 기호를 써 주세요.`,
  "unclear-pair": ({ symbols }) =>
    `${symbols.join(", ")} 중 어느 쪽이 켜짐인지 알 수 없어요. ${USE_DIGITS}`,
  "unclear-symbol": ({ symbol }) =>
    `${symbol} 기호가 켜짐인지 꺼짐인지 알 수 없어요. ${USE_DIGITS}`,
  "lit-absent": ({ lit, symbols }) =>
    `${lit} 기호를 켜짐으로 정했는데, 이 판에는 ${symbols.join(", ")} 기호만 있어요.`,
  "extra-symbols": ({ symbols, rarest, place, states }) =>
    `라이츠 아웃의 기호는 둘인데 이 판에는 더 많아요: ${symbols.join(" ")}. ` +
    `가장 드문 ${rarest} 기호는 ${play.place(...place)}에 있어요.` +
    (states ? ` 상태가 ${states}가지라면 그렇게 정해 주세요.` : ""),
  "damaged-link": () => "링크가 손상되었거나 잘렸어요. 다시 보내 달라고 하세요.",
  "newer-link": () => "더 새로운 Fewest의 링크예요.",
  "oversized-link": () => "링크에 담긴 결과나 수가 Fewest가 보내는 것보다 많아요.",
  "oversized-pack": ({ boards, characters }) =>
    `팩이 한도인 판 ${boards}개 또는 ${characters}자를 넘어요.`,
  "bad-save": () => "저장 파일이 손상되었거나 잘렸어요. 게임을 다시 저장해 주세요.",
  "other-save": ({ name }) => `"${name}" 게임의 저장 파일이에요. Flood와 Flip만 읽을 수 있어요.`,
  "wrong-game": ({ game }) => `이것은 ${play.games[game]} 판이에요.`,
  "bad-link": () => "이 링크에는 판이 없어요. 판이나 게임 ID를 붙여 넣으세요.",
  "bad-id": () => `게임 ID가 손상되었어요. ${COPY_ID}`,
  "id-length": ({ part, expected, found }) =>
    `이 ID의 ${part === "grid" ? "격자" : "행렬"} 부분은 ${expected}자리여야 하는데 ${found}자리예요.`,
  "seed-id": () => `판이 아니라 난수 시드예요. ${COPY_ID}`,
  "no-id": () => `판이 담긴 게임 ID가 아니에요. ${COPY_ID}`,
  "read-as-lit": ({ symbol }) => `${symbol} 기호를 켜짐으로 읽었어요.`,
  joined: () => "빈 줄 위아래의 행을 한 판으로 읽었어요.",
  "counting-row": () => "이 줄은 열 번호가 아니라 판의 행으로 읽었어요.",
  "empty-is-off": () => "빈 칸을 꺼짐으로 읽었어요.",
  "moves-ignored": () => "처음 판을 읽었어요. 함께 저장된 수는 두지 않았어요.",
  skipped: ({ what, text, more }) =>
    `"${text}"${more ? ` 외 ${more}곳` : " 부분"}은 ${SKIPS[what]} 보고 건너뛰었어요.`,
};

export default {
  describe: (message) => describeIn(KOREAN, message),
  link: {
    damaged: "링크가 손상되었거나 잘렸어요. 다시 보내 달라고 하세요. 저장된 게임은 그대로예요.",
    oversized: "링크가 한도인 1 MB, 결과 50개 또는 2,000수를 넘어요. 저장된 게임은 그대로예요.",
    newer: "더 새로운 Fewest의 링크예요. 새로 고침한 뒤 다시 열어 보세요.",
    future: "그날의 판은 아직 열리지 않았어요.",
    badBoard: (cause) => `판을 읽을 수 없어요. ${cause}`,
    unsolvable: "풀 수 없는 판이에요.",
    "too-big": "30×30 또는 10색을 넘는 판은 풀이기 페이지에서만 볼 수 있어요.",
    seeWhy: "이유 보기",
  },
} satisfies typeof en;
