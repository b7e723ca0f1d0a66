import play from "#text/play";
import t from "#text/settings";
import { range } from "../../core/grid.ts";
import type { GameId } from "../../games/board.ts";
import { DEAL_LIMITS } from "../../player/deal.ts";
import type { Deal } from "../../player/saves.ts";
import { button, h, set } from "../dom.ts";
import { openDialog } from "./dialog.ts";
import { field, select } from "./forms.ts";

const PRESETS: Record<GameId, readonly Deal[]> = {
  flood: [
    { side: 6, level: 4 },
    { side: 10, level: 5 },
    { side: 14, level: 6 },
    { side: 20, level: 6 },
  ],
  lights: range(3).map((level) => ({ side: 5, level })),
};

const square = (side: number): string => `${side}×${side}`;

function choices([least, most]: readonly [number, number], name: (value: number) => string) {
  return range(most - least + 1).map((index) => [least + index, name(least + index)] as const);
}

/** A few named boards first, and the custom choice behind them. */
export function openDealDialog(game: GameId, last: Deal, onChoose: (deal: Deal) => void): void {
  function choose(deal: Deal): void {
    dialog.element.close();
    onChoose(deal);
  }
  const isLast = ({ side, level }: Deal) => side === last.side && level === last.level;
  const levelName = (level: number) =>
    game === "flood" ? play.colorCount(level) : t.presets.lights[level]!;

  const presets = PRESETS[game].map((deal, index) => {
    const detail = square(deal.side) + (game === "flood" ? ` · ${levelName(deal.level)}` : "");
    const label = [t.presets[game][index], " ", h("small", {}, detail)];
    const preset = button("button", () => choose(deal), ...label);
    set(preset, { "aria-pressed": isLast(deal) });
    return preset;
  });
  const side = select(choices(DEAL_LIMITS[game].side, square), last.side);
  const level = select(choices(DEAL_LIMITS[game].level, levelName), last.level);
  const chooseCustom = () => choose({ side: Number(side.value), level: Number(level.value) });
  const custom = h(
    "details",
    { class: "custom", open: PRESETS[game].some(isLast) ? undefined : "" },
    h("summary", {}, t.custom),
    h(
      "div",
      {},
      field(t.size, side),
      field(t.level[game], level),
      button("button primary", chooseCustom, t.play),
    ),
  );
  const dialog = openDialog(document.body, t.chooseBoard, h("div", "presets", ...presets), custom);
}
