import { cubes } from "./cubes.ts";
import { lobed, type Motif, round, trefoil } from "./medallions.ts";
import { BLOCKS, blocks, cabin, chevrons, moated, runner, twins, weave } from "./squares.ts";

/** A level's seed includes its motif's name. */
export const MOTIFS = {
  sampler: round(undefined, 5, 8),
  medallion: round(undefined, 9, 12),
  cabin,
  cabins: blocks(["logCabin", "courthouseSteps", "quarterCabin"]),
  fence: blocks(["railFence"]),
  blocks: blocks(["medallion", "medallion", "steps"]),
  weave,
  chevrons,
  runner,
  twins,
  islands: blocks(Object.keys(BLOCKS), true),
  moated,
  flower: round("hexagons", 5, 11),
  clover: lobed("hexagons", 7, 11),
  star: round("triangles", 6, 12),
  kaleidoscope: lobed("triangles", 6, 10),
  cubes,
  pair: round(undefined, 9, 11, true),
  flowers: round("hexagons", 9, 11, true),
  stars: round("triangles", 8, 10, true),
  garden: trefoil("hexagons", 9, 11),
  constellation: trefoil("triangles", 8, 10),
} satisfies Record<string, Motif>;
