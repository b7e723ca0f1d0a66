import play from "#text/play";

const { number } = play.format;

/** What the code works out for the guide to quote. All but the count are HTML. */
interface Facts {
  readonly solvable: number;
  readonly table: string;
  readonly crossDiagrams: string;
  readonly chaseDiagrams: string;
  readonly quietDiagrams: string;
}

/** The prose of its pages. The guide is HTML. */
export default {
  blurb: "Switch every light off.",
  daily: "A new Lights Out board every day, with a proven par, a tutor and a strategy guide.",

  diagrams: {
    cross: ["A corner flips 3", "An edge flips 4", "Inside, 5"],
    chase: ["Press under row 1’s lights", "Then under row 2’s", "Only the bottom row is left"],
    quiet: (squares: number, top: string) => `${squares} squares, chased from top row ${top}`,
    table: ["Lit on the bottom row", "Press on the top row"],
  },

  guide: (facts: Facts) => `
<h2>How to play</h2>
<p><span class="plain-only">Turn every light off. A press flips that square and the ones that share an edge with it.</span> Fewer presses are better: three stars at par, two within two presses of it, one for finishing.</p>
<div class="plain-only">${facts.crossDiagrams}</div>
<p>The daily opens at midnight in Korea. Its par climbs from 6 on Monday to 12 on Sunday, and it has no Undo. By keyboard, arrows, <kbd>Home</kbd> and <kbd>End</kbd> move, <kbd>Space</kbd> or <kbd>Enter</kbd> presses, <kbd>H</kbd> hints, <kbd>P</kbd> takes the pencil, <kbd>Z</kbd> undoes, and <kbd>Esc</kbd> twice hides the page.</p>
<div class="plain-only">
<h2>Strategy</h2>
<p>Learn to clear the board first, and to shorten it later. Order never matters and a second press cancels the first, so a solution is just a set of squares.</p>
<h3>1. Chase the lights down</h3>
<p>In row 2, press under each lit square of row 1. Do the same in rows 3, 4 and 5. Now only the bottom row can be lit.</p>
${facts.chaseDiagrams}
<h3>2. Read the bottom row</h3>
<p>If it is not dark, find it here, counting from the left. Press those squares of the top row, and chase again. The board goes dark.</p>
${facts.table}
<p>This works because the top row forces the rest: once it is chosen, only the square below can still put out a light. Four of the 32 top rows clear any solvable board. A table that goes around keys on bottom rows 1, 2, 3, 1+2 and 1+3, but no solvable board leaves those.</p>
<h3>3. Shorten it</h3>
<p>These three sets of presses, the quiet patterns, change nothing at all.</p>
${facts.quietDiagrams}
<p>If your solution holds more than half of one, toggle that whole set: drop the squares that you share with it, and add the ones you lack. Dropping only the shared squares breaks the solution.</p>
<h2>How the numbers were proved</h2>
<p>Presses add up like equations in which 1 + 1 = 0. Elimination gives one solution, and the quiet patterns give all the others: four in all on 5×5. Par is the shortest of them. Of all 5×5 boards, ${number(facts.solvable)} can be solved, which is one in four.</p>
</div>
<h2>Questions</h2>
<details><summary>Are there other rules?</summary><p>Yes. Free play has Lights Out 2000, Merlin, levers and more. Such a board states its rule, and a held finger shows what a press reaches.</p></details>
<details><summary>Can every board here be solved?</summary><p>Yes. Each is made by random presses on a dark board, and drawn again until its true minimum is the par wanted.</p></details>
<details><summary>Does pressing a square twice count?</summary><p>Yes. It puts the lights back as they were, and costs two presses.</p></details>
<details><summary>What keeps a streak going?</summary><p>Start the daily on its own date, and finish it before the next day ends. Your first finish is the day’s result; restarts and hints are allowed, and noted.</p></details>`,
};
