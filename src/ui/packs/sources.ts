// Where a pack's boards come from: the player's games, the campaign, and a paste.

import words from "#text/levels";
import t from "#text/packs";
import type { AnyBoard } from "../../core/puzzle.ts";
import { recentBoards } from "../../player/levels/draft.ts";
import { firstFault } from "../../player/levels/packs.ts";
import type { LevelMatch } from "../../player/modes/level.ts";
import type { Services } from "../../player/play/match.ts";
import { isOversized, PACK_LIMITS } from "../../reading/links/pack.ts";
import { button, fill, h, set } from "../dom.ts";
import type { Face } from "../face.ts";
import { thumbnail } from "../levels/thumbnail.ts";
import { chapterOf } from "../modes/level.ts";
import { field, select } from "../shell/forms.ts";
import { readPaste } from "./paste.ts";

/** What the maker lends to a source. */
export interface SourceOptions {
  readonly face: Face;
  readonly services: Services;
  readonly campaign: readonly LevelMatch[];
  /** False, and the player is told, if the pack has no room for them. */
  add(boards: readonly AnyBoard[]): boolean;
  refuse(reason: string): void;
}

const MOST_RECENT = 12;

export function picker({ face, services, campaign, add }: SourceOptions): HTMLElement {
  const recent = recentBoards(services.saves, face.puzzle, MOST_RECENT).map((start, index) => ({
    start,
    label: `${t.recent} ${index + 1}, ${face.describeBoard(start)}`,
  }));
  const chapters = [...new Set(campaign.map((level) => chapterOf(level).name))].map(
    (name, index) => ({
      name: `${index + 1}. ${name}`,
      boards: campaign
        .filter((level) => chapterOf(level).name === name)
        .map(({ start, number }) => ({ start, label: words.level(number) })),
    }),
  );
  const groups = [...(recent.length ? [{ name: t.recent, boards: recent }] : []), ...chapters];
  const choice = select(
    groups.map(({ name }, index) => [index, name]),
    0,
  );
  const grid = h("div", "offers");

  function show(): void {
    const offers = groups[choice.selectedIndex]!.boards.map(({ start, label }) => {
      const offer = button("once", () => add([start]), thumbnail(face, start));
      set(offer, { "aria-label": t.add(label), title: t.add(label) });
      return offer;
    });
    fill(grid, ...offers);
  }
  choice.onchange = show;
  show();
  return h("div", {}, field(t.source, choice), grid);
}

export function pasteBox({ face, services, add, refuse }: SourceOptions): HTMLElement {
  const { puzzle } = face;
  const box = h("textarea", { rows: 3, spellcheck: false, autocapitalize: "off" });
  const notes = h("p", { class: "faint", role: "status" });

  async function take(): Promise<void> {
    const pasted = box.value;
    const read = readPaste(puzzle, pasted);
    if (!read.ok) return refuse(read.error);
    const { boards } = read.value;
    if (isOversized(puzzle, boards)) return refuse(t.oversized(PACK_LIMITS));
    const found = await firstFault(puzzle, boards, services);
    if (found) return refuse(t.inPaste(found.number, t.faults[found.fault]));
    // A second press, while the first was being judged, adds nothing.
    if (box.value !== pasted || !add(boards)) return;
    box.value = "";
    fill(notes, read.value.notes.slice(0, 3).join(" "));
  }
  const label = h("label", "entry", t.paste, box);
  return h("div", "paste", label, button("button once", take, t.addPasted), notes);
}
