// What the page of levels needs only for packs.

import { packCodeIn } from "../formats/pack.ts";
import type { LevelMatch } from "../player/modes/level.ts";
import { openPack, provePars } from "../player/packs.ts";
import type { Face } from "../ui/face.ts";
import { maker } from "../ui/packs/maker.ts";
import { packMap } from "../ui/packs/pack-map.ts";
import { shelf } from "../ui/packs/shelf.ts";
import { explainPack } from "../ui/packs/words.ts";
import { retry } from "../ui/retry.ts";
import type { Solver } from "../worker/client.ts";
import { type Screen, screenOf } from "./screen.ts";
import { services } from "./shell.ts";

/** The pack that was opened last, with the pars that have been proved for it. */
let inHand: LevelMatch[] | undefined;

/** A map waits for its pars until the worker has loaded. */
const solver: Solver = (...question) => retry(() => services.solver(...question));

/** A pack that a fragment names, or else the player's packs and the maker. */
export async function packScreen(
  face: Face,
  campaign: readonly LevelMatch[],
  fragment: string,
): Promise<Screen> {
  const name = packCodeIn(fragment);
  const draw = () => [shelf(face, services), maker(face, services, campaign)];
  if (name === undefined) {
    inHand = undefined;
    return { draw, isForm: true };
  }
  const { id, code } = inHand?.[0]?.pack ?? {};
  if (name !== id && name !== code) {
    const opened = await openPack(face.puzzle, name, services);
    if (!opened.ok) return { draw, isForm: true, warning: explainPack(opened.error) };
    inHand = opened.value;
  }
  const levels = inHand!;
  return screenOf(levels, fragment, {
    draw: () => packMap(face, services.saves, levels),
    work: (signal, redraw) => provePars(levels, { ...services, solver }, signal, redraw),
  });
}
