import t from "#text/play";
import { shareFragment } from "../formats/link.ts";
import type { Snapshot } from "../player/session.ts";
import { button, type Child, h } from "../ui/dom.ts";
import { outcomeOf } from "../ui/play/outcome.ts";
import { share } from "../ui/play/share.ts";
import type { Table } from "../ui/play/table.ts";
import { DAILY_PATH, FREE, GAME_PATH } from "./routes.ts";
import { sharedUrl, siteUrl } from "./shell.ts";

/** Words and a link: a screen reader would spell out a grid of emoji square by square. */
function shareText(snapshot: Snapshot): string {
  const { mode, start, day } = snapshot.match;
  const which = day ?? (mode === "classic" ? t.classic : `${start.width}×${start.height}`);
  const challenge = mode === "classic" ? "" : shareFragment(start, snapshot.run.moves, day);
  const link = sharedUrl(GAME_PATH[start.game]) + challenge;
  return `Fewest ${t.games[start.game]} ${which}: ${outcomeOf(snapshot).summary}\n${link}`;
}

/** What the result card of a win offers. */
export function nextSteps(table: Table, newBoard: () => void): Child[] {
  const { mode, start } = table.snapshot().match;
  const shared = h("div", { class: "shared", role: "status" });
  const onward = mode === "classic" ? DAILY_PATH.flood : GAME_PATH[start.game] + FREE;
  return [
    button("button", () => share(shareText(table.snapshot()), shared), t.share),
    mode === "free"
      ? button("button primary", newBoard, t.next.free)
      : h("a", { class: "button primary", href: siteUrl(onward) }, t.next[mode]),
    shared,
  ];
}
