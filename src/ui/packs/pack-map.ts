import words from "#text/levels";
import t from "#text/packs";
import { hash } from "../../core/random.ts";
import type { LevelMatch } from "../../player/modes/level.ts";
import type { Saves } from "../../player/storage/saves.ts";
import { button, type Child, h } from "../dom.ts";
import type { Face } from "../face.ts";
import { chapterPanel, playButton, stopsOf } from "../levels/map.ts";
import { share } from "../result/share.ts";
import { PACKS } from "../routes.ts";
import "./packs.css";
import { packMessage } from "./words.ts";

/** A pack, drawn as a chapter is. */
export function packMap(face: Face, saves: Saves, levels: readonly LevelMatch[]): Child[] {
  const { id, title = "", code = "" } = levels[0]!.pack!;
  const stops = stopsOf(saves, levels);
  const open = levels.filter(({ par }) => par === undefined).length;
  const total = levels.reduce((sum, { par = 0 }) => sum + par, 0);
  const name = h("bdi", {}, title || words.untitled);
  const heading = h("h2", {}, h("small", {}, t.pack), " ", name);
  const pars = open ? t.unproven(levels.length, open) : t.proven(levels.length, total);
  const shared = h("div", { class: "sent", role: "status" });
  const send = () => share(packMessage(face.puzzle.id, title, levels.length, code), shared);
  return [
    chapterPanel(face, stops, hash(id), heading, h("p", {}, pars)),
    h(
      "div",
      "actions",
      button("button once", send, t.share),
      h("a", { class: "button", href: PACKS }, words.packs),
    ),
    shared,
    playButton(saves, stops),
  ];
}
