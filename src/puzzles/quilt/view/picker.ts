// The color in hand. Picking one is no move, so it is the view's own state.
import play from "#text/play";
import { nameOf } from "../../../ui/colors/colors.ts";
import { createSwatch, paletteOf } from "../../../ui/colors/palette.ts";
import { fill, h, set } from "../../../ui/dom.ts";
import type { QuiltBoard } from "../rules.ts";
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
  showPicked();
  return {
    element: h("div", {}, palette, news),
    isCrowded: palette.matches(".crowded"),
    picked: () => picked,
    /** The region that was touched has the color in hand already. */
    askForAnother(): void {
      palette.classList.add("wanted");
      fill(news, t.already(nameOf(picked)));
    },
    show(hinted: number | undefined): void {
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
