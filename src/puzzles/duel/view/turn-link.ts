import { replaceAddress } from "../../../ui/address.ts";
import { share } from "../../../ui/result/share.ts";
import { sharedUrl } from "../../../ui/routes.ts";
import paths from "../paths.ts";
import { writeTurn } from "../play/link.ts";
import type { Snapshot } from "../play/session.ts";
import t from "../words/en/result.ts";
import type { Game } from "./types.ts";

export function sendTurn(game: Game, status: HTMLElement): Promise<void> {
  const { match, run, scene } = game.snapshot();
  const link = sharedUrl(paths.game) + writeTurn({ ...match, moves: run.moves });
  return share(`${scene.isSolved ? t.lastTurn : t.turn(run.moves.length + 1)}\n${link}`, status);
}

/** The address of a game by link is its latest turn, so that it can be sent as it is. */
export function showInAddress({ match, run: { moves } }: Snapshot): void {
  if (match.opponent !== "link" || (moves.length === 0 && match.side === 1)) return;
  const fragment = writeTurn({ ...match, moves });
  // The link does not say who holds it, so the side goes with it for a reload.
  if (fragment !== location.hash || history.state?.side !== match.side)
    replaceAddress(fragment, { ...history.state, side: match.side });
}
