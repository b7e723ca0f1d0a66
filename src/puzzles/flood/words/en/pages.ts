import play from "#text/play";

const { number } = play.format;

/** What the code works out for the guide to quote. */
interface Facts {
  readonly limit: number;
  readonly points: number;
  readonly states: number;
  readonly sequences: number;
  readonly routes: readonly string[];
}

/** The prose of its pages. The guide is HTML. */
export default {
  blurb: "Turn the whole board one color.",
  classic: "Flood a 5×5 board in 8 moves, its proven minimum. Free, with no account.",
  daily: "A new Flood It board every day, with a proven par, exact hints and a review.",

  guide: ({ limit, points, states, sequences, routes }: Facts) => `
<h2>How to play</h2>
<p>You own the outlined area, which starts in the top-left corner. Pick a color, with a button or by tapping a tile. Your area takes that color, and takes in every tile of it that it touches. Make the whole board one color.</p>
<p><b>Classic</b> is always the same board. Flood it in ${limit} moves and press Check board to score ${number(points)} points. A check that fails after ${limit} or more moves is a mistake, and the second mistake deadlocks the board until you restart.</p>
<p><b>Daily</b> and <b>free play</b> boards end by themselves. You earn three stars at par, two within two moves of it, and one for finishing. The daily opens at midnight in Korea, and grows from 8×8 on Monday to 14×14 on Sunday.</p>
<table>
<tr><th>Key<th>Action
<tr><td><kbd>1</kbd> <kbd>2</kbd> <kbd>3</kbd> …<td>Pick that color
<tr><td>Arrows, then <kbd>Space</kbd><td>Move to a color, then pick it
<tr><td><kbd>Backspace</kbd> <kbd>Delete</kbd><td>Undo color
<tr><td><kbd>Enter</kbd><td>Check board in Classic, or go to the result
<tr><td><kbd>H</kbd> <kbd>Z</kbd><td>Hint and undo, outside Classic
<tr><td><kbd>Esc</kbd> twice<td>Hide behind a spreadsheet, or come back
</table>
<h2>How the numbers were proved</h2>
<p>For Classic, a breadth-first search visits all ${number(states)} boards that play can reach, and meets the first one-color board after ${limit} moves. A separate program tries all ${number(sequences)} sequences of that length, and finds that ${routes.length} of them win.</p>
<p>For other boards, an exact search runs in your browser. It calls a number par only when it has ruled out everything shorter. Until then it shows a range.</p>
<h2>Questions</h2>
<details><summary>How does my area grow?</summary><p>It takes in the tiles of the new color beside it, then the tiles of that color beside those, and so on. A move that takes in nothing is allowed, and still counts.</p></details>
<details><summary>Do diagonals count?</summary><p>No. Tiles join along an edge, never at a corner.</p></details>
<details><summary>Why is ${limit} the minimum in Classic?</summary><p>The search lists every board that fewer moves can make, and none is one color. The game holds no list of answers; it only looks at your board.</p>
<details><summary>Spoiler: show the winning routes</summary><ul>${routes.map((route) => `<li>${route}`).join("")}</ul></details></details>
<details><summary>Does checking early cost anything?</summary><p>No. Before move ${limit}, a check only says that the board is incomplete, however often you ask.</p></details>
<details><summary>What do ${number(points)} points say about me?</summary><p>Nothing. This is recreation: they mean that this board was solved in its minimum, and measure nothing about the player.</p></details>
<details><summary>Where do the rules come from?</summary><p>The general rule follows Clifford, Jalsenius, Montanaro and Sach, <cite>The Complexity of Flood Filling Games</cite>, and Simon Tatham’s Flood. The Classic board and its rules are by Lizely.</p></details>`,
};
