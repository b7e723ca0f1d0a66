import play from "#text/play";
import t from "#text/record";
import { dayAt } from "../../core/days.ts";
import { fail } from "../../core/result.ts";
import type { Services } from "../../player/play/match.ts";
import { type Changes, exportBackup, importBackup } from "../../player/storage/backup.ts";
import { gameName } from "../../puzzles/names.ts";
import { decode } from "../../reading/text/decode.ts";
import { button, type Child, fill, h } from "../dom.ts";
import { type Listing, loadListings } from "../listings.ts";
import { FEWEST_MOVES } from "../result/scoring.ts";
import { fileButton } from "../shell/forms.ts";

/** The backup of a browser whose storage is full is under half of this. */
const MAX_MEGABYTES = 50;

const PROBLEMS = { ...t.backupProblems, "too-big": t.backupTooBig(MAX_MEGABYTES) };

function report({ counts, replaced }: Changes, listings: readonly Listing[]): Child[] {
  const added = Object.entries(t.brought).map(([kind, words]) => {
    const count = counts.get(kind as keyof typeof t.brought);
    return count ? words(count) : "";
  });
  const days = replaced.map(({ game, day, moves, best }) => {
    const date = play.format.date(day, { dateStyle: "medium" });
    const { inWords } =
      listings.find(({ face }) => face.puzzle.id === game)?.scoring ?? FEWEST_MOVES;
    return t.replaced(`${gameName(game)}, ${date}`, inWords(moves), inWords(best));
  });
  const lines = [...added, ...days].filter(Boolean).map((line) => h("li", {}, line));
  const isNew = [...counts.values()].some(Boolean) || lines.length > 0;
  return [h("p", {}, isNew ? t.imported : t.nothingNew), lines.length > 0 && h("ul", {}, ...lines)];
}

export function backupPanel({ saves, now }: Services, onImport: () => void): HTMLElement {
  const status = h("div", { role: "status" });
  const error = h("div");

  function download(): void {
    const href = URL.createObjectURL(new Blob([exportBackup(saves)], { type: "application/json" }));
    h("a", { href, download: `fewest-${dayAt(now())}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function upload(file: File): Promise<void> {
    const isTooBig = file.size > MAX_MEGABYTES * 1e6;
    const merged = isTooBig
      ? fail("too-big" as const)
      : importBackup(saves, decode(await file.arrayBuffer()));
    fill(status, ...(merged.ok ? report(merged.value, await loadListings()) : []));
    fill(error, !merged.ok && h("p", { role: "alert" }, PROBLEMS[merged.error]));
    onImport();
  }

  const buttons = [
    button("button", download, t.exportBackup),
    ...fileButton(t.importBackup, upload),
  ];
  return h("div", {}, h("div", "actions", ...buttons), status, error);
}
