/** The prose of its pages. The guide is HTML. */
export default {
  blurb: "Flood It for two. Take more tiles.",
  description:
    "Flood It for two, also known as Filler. Play a friend by link on a board proven fair, or a perfect opponent.",
  solver: "Give a screenshot or a board, and see what each color leads to with best play.",
  filler: {
    heading: "Filler",
    subheading: "GamePigeon’s color duel",
    title: "Filler solver for GamePigeon",
    description:
      "Give a screenshot of Filler, and see the proven result of every color. Free, with no upload.",
    prose: `<h2>How to use it</h2>
<p>Take a screenshot of your game, and give it to this page. Check the board against the picture, and say whose turn it is. In the app you are at the bottom left.</p>
<p>Each color then shows how the game ends if both of you play your best after it. Tap the color that you played, then the one that your opponent played, and the answer follows the game.</p>
<h2>Why a color that takes nothing can be best</h2>
<p>Nobody may pick a color that the other holds, so holding one can keep your opponent from the tiles that they need. The search weighs every legal move to the end of the game, those too.</p>
<p>For a game with no help, <a href="~/duel/">play Duel</a>: the same rules, on boards that are proven fair.</p>`,
  },
  tabs: { computer: "Computer", device: "2 players", link: "Link" },
  guide: (idle: number) => `
<h2>How to play</h2>
<p>The first player starts at the bottom left, in the dotted area. The second starts at the top right, in the striped one. Take turns to pick a color, with a button or by tapping a tile. Your area takes that color, and takes in every free tile of it that it touches. You cannot pick a color that either of you has now.</p>
<p>The game ends when no tile is free, or after ${idle} moves in a row that take nothing. More tiles wins.</p>
<p>The <b>daily</b> is the same board for everyone, against perfect play. Its par is the most that you can win by. You earn three stars at par, two within two of it, and one for finishing. Against the <b>computer</b> you always get a board that you can win. <b>Two players</b> share one device, and get a board that is proven fair.</p>
<p>To play <b>by link</b>, make your move and send the link in any chat. Your friend opens it, moves, and sends one back. Each link holds the whole game, so there is no server and no account.</p>
<table>
<tr><th>Key<th>Action
<tr><td><kbd>1</kbd> to <kbd>6</kbd><td>Pick that color
<tr><td>Arrows, then <kbd>Space</kbd><td>Move to a color, then pick it
<tr><td><kbd>Backspace</kbd> <kbd>Z</kbd><td>Undo, except in the daily and by link
<tr><td><kbd>Esc</kbd> twice<td>Hide behind a spreadsheet, or come back
</table>
<h2>How to win</h2>
<p>Run for the middle, and wall off tiles that you can take later. Hold the color that your opponent needs next. The biggest grab is often not the best move, and sometimes the best move takes nothing.</p>
<h2>How the numbers were proved</h2>
<p>An exact search runs in your browser. It weighs every legal move of both players to the end of the game, those that take nothing too. A board is called fair, and the computer perfect, only when that search has finished.</p>
<h2>Questions</h2>
<details><summary>What does the graph show?</summary><p>Who would win, and by how much, if both played their best from each move on. It changes only when someone slips. Drag along it to see the board at any move.</p></details>
<details><summary>Does everyone meet the same replies in the daily?</summary><p>Yes. Of its best colors, the computer picks the one that takes the most tiles, and of those the first in the row of buttons.</p></details>
<details><summary>What if I open an old link?</summary><p>Your saved game never goes back. You see it as it stands.</p></details>
<details><summary>Can I beat the perfect computer?</summary><p>Yes, on every board that is dealt for you. It never slips, so you have little room to.</p></details>
<details><summary>Where do the rules come from?</summary><p>The game is known as Filler. The end after ${idle} empty moves is our own, since in some positions whoever takes first loses.</p></details>`,
};
