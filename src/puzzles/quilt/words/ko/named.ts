import type en from "../en/named.ts";

export default {
  games: {
    kami: {
      heading: "KAMI",
      subheading: "종이 사각형",
      title: "KAMI 풀이기",
      description: "KAMI 퍼즐의 스크린샷을 주면, 최소 수순을 내 사진 위의 점으로 보여 줘요.",
      advice:
        "판은 10×16칸이고, 세워도 눕혀도 돼요. 종이의 밝기가 고르지 않으니 한 색을 둘로 읽지 않았는지 확인하세요.",
    },
    "kami-2": {
      heading: "KAMI 2",
      subheading: "종이 삼각형",
      title: "KAMI 2 풀이기",
      description: "KAMI 2 퍼즐의 스크린샷을 주면, 최소 수순을 내 사진 위의 점으로 보여 줘요.",
      advice:
        "판은 삼각형 29개씩 10열이고, 맨 위와 맨 아래는 반쪽이에요. 아래의 색 막대도 스크린샷에 남겨 두세요. 배경이 보이는 곳은 빈자리예요.",
    },
    "overflowing-palette": {
      heading: "명조",
      subheading: "Overflowing Palette",
      title: "명조 Overflowing Palette 풀이기",
      description:
        "Overflowing Palette 퍼즐의 스크린샷을 주고 목표 색을 고르면 최소 수순이 나와요.",
      advice:
        "판은 10×8칸이에요. 게임이 요구하는 색은 스크린샷에서 읽지 않으니 <b>목표 색</b>에서 골라 주세요.",
    },
  },
  prose: (advice) => `
<h2>사용 방법</h2>
<ol>
<li>퍼즐의 스크린샷을 주거나, 판을 비우고 직접 칠하세요.
<li>판을 내 사진과 견주어 보고, 틀린 칸은 눌러서 고치세요.
<li>한 수씩 넘겨 보세요. 게임에서 점의 색을 고르고 그 자리를 누르면 돼요.
</ol>
<p>${advice}</p>
<h2>정말 최소인가요?</h2>
<p>증명되었다고 나오면, 어디에 어떤 순서로 두어도 더 짧은 풀이가 없음을 정확한 탐색으로 확인한 거예요. 아주 어려운 판에서는 지금까지 찾은 가장 짧은 풀이와 범위를 보여 줘요.</p>
<p>같은 규칙의 판을 더 풀고 싶다면 <a href="~/quilt/">퀼트</a>를 해 보세요.</p>`,
} satisfies typeof en;
