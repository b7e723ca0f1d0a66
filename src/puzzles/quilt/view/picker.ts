// The color in hand. Picking one is no move, so it is the view's own state.
import play from "#text/play";
import { nameOf } from "../../../ui/colors/colors.ts";
import { createSwatch, paletteOf } from "../../../ui/colors/palette.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import { colorOfMove, type QuiltBoard } from "../rules.ts";
import t from "../words/en/play.ts";

export function createPicker({ colors, goal }: QuiltBoard) {
  const keys = colors.map((_, index) => `${(index + 1) % 10}`);
  const buttons = colors.map((color, index) => {
    const button = createSwatch(color, keys[index]!);
    button.onclick = () => pick(color);
    return button;
  });
  const palette = paletteOf(buttons);
  const news = h("span", { class: "spoken", role: "status" });
  let picked = colors[0]!;
  let lastHint: number | undefined;

  function showPicked(): void {
    for (const [index, button] of buttons.entries()) {
      set(button, { "aria-current": colors[index] === picked });
    }
  }

  function pick(color: number): void {
    picked = color;
    showPicked();
    fill(news, t.picked(nameOf(color)));
  }

  // Unlike a cursor, the color in hand shows on a touch screen too.
  palette.classList.add("keyed", "picker");
  palette.onanimationend = () => palette.classList.remove("wanted");
  return {
    element: h("div", {}, palette, news),
    isCrowded: palette.matches(".crowded"),
    picked: () => picked,
    /** The region that was touched has the color in hand already. */
    askForAnother: () => palette.classList.add("wanted"),
    /** A new hint puts its color in hand, so that a touch on its mark makes its move. */
    show(move: number | undefined): void {
      const hinted = move === undefined ? undefined : colorOfMove(move);
      if (move !== lastHint) picked = hinted ?? picked;
      lastHint = move;
      showPicked();
      for (const [index, color] of colors.entries()) {
        const notes = [color === goal && t.goalColor, color === hinted && play.marks.hinted];
        set(buttons[index]!, {
          "aria-label": [nameOf(color), ...notes.filter(Boolean)].join(", "),
          "data-hinted": color === hinted || undefined,
        });
      }
    },
    commandFor: (key: string) =>
      keys.includes(key) ? () => pick(colors[keys.indexOf(key)]!) : undefined,
  };
}
