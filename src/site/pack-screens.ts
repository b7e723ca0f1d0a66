// What the page of levels needs only for packs.

import { openPack, provePars } from "../player/levels/packs.ts";
import type { LevelMatch } from "../player/modes/level.ts";
import { packCodeIn } from "../reading/links/pack.ts";
import type { Face } from "../ui/face.ts";
import { maker } from "../ui/packs/maker.ts";
import { packList } from "../ui/packs/pack-list.ts";
import { packMap } from "../ui/packs/pack-map.ts";
import { explainPack } from "../ui/packs/words.ts";
import { load, retry } from "../ui/retry.ts";
import type { Solver } from "../worker/client.ts";
import { type Screen, screenOf } from "./screen.ts";
import { services } from "./shell.ts";

/** The pack that was opened last, with the pars that have been proved for it. */
let inHand: LevelMatch[] | undefined;

/** A map waits for its pars until the worker has loaded. */
const solver: Solver = (...question) => retry(() => services.solver(...question));

/** The player's packs and the maker, which follow what other tabs do. */
function makerScreen(face: Face, campaign: readonly LevelMatch[]): Screen {
  const draft = maker(face, services, campaign, showPacks);
  const packs = packList(face, services, draft.open);
  /** The list grows above the maker, which must not move under the thumb. */
  function showPacks(): void {
    const topOf = () => draft.element.getBoundingClientRect().top;
    const before = topOf();
    packs.show();
    scrollBy(0, topOf() - before);
  }
  function catchUp(): void {
    draft.catchUp();
    showPacks();
  }
  return {
    draw: () => [packs.element, draft.element],
    isForm: true,
    work(signal) {
      for (const type of ["storage", "pageshow"]) addEventListener(type, catchUp, { signal });
    },
  };
}

/** A pack that a fragment names, or else the player's packs and the maker. */
export async function packScreen(
  face: Face,
  campaign: readonly LevelMatch[],
  fragment: string,
): Promise<Screen> {
  // The maker names and draws boards under any rules that the campaign has.
  await load(() => Promise.all(campaign.map(({ start }) => face.prepare?.(start))));
  const name = packCodeIn(fragment);
  if (name === undefined) {
    inHand = undefined;
    return makerScreen(face, campaign);
  }
  const { id, code } = inHand?.[0]?.pack ?? {};
  if (name !== id && name !== code) {
    const opened = await openPack(face.puzzle, name, services);
    if (!opened.ok) return { ...makerScreen(face, campaign), warning: explainPack(opened.error) };
    inHand = opened.value;
  }
  const levels = inHand!;
  return screenOf(levels, fragment, {
    draw: () => packMap(face, services.saves, levels),
    work: (signal, redraw) => provePars(levels, { ...services, solver }, signal, redraw),
  });
}
