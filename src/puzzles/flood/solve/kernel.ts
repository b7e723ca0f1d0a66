import type { Regions } from "../../../core/regions.ts";
import { type Search, type Solved, solved } from "../../../core/search.ts";
import { type FloodBoard, regionsOf } from "../rules.ts";
import { KERNEL_BASE64 } from "./kernel.generated.ts";

/** The exports of src/puzzles/flood/solve/assembly/index.ts. Tables are addresses in `memory`. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  newGraph(regionCount: number, colorCount: number, neighborCount: number, width: number): number;
  begin(memoryLimit: number): void;
  advance(): 0 | 1;
  bestMoves(): number;
  bestLength(): number;
  lowerBound(): number;
}

/** Well inside what the kernel's 32-bit addresses reach. */
const MOST_MEMORY = 768 * 2 ** 20;

/** Null once compiling has failed. */
let compiled: WebAssembly.Module | null | undefined;

/** An instance serves one search at a time. One is kept for the next, and its memory with it. */
let idle: Kernel | undefined;

/** False where WebAssembly or its SIMD is missing or forbidden. */
export function hasKernel(): boolean {
  if (compiled !== undefined) return compiled !== null;
  try {
    const text = atob(KERNEL_BASE64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    compiled = new WebAssembly.Module(bytes);
    idle = instantiate(compiled);
  } catch {
    compiled = null;
  }
  return compiled !== null;
}

function instantiate(module: WebAssembly.Module): Kernel {
  return new WebAssembly.Instance(module).exports as unknown as Kernel;
}

export function* searchWithKernel(board: FloodBoard, memoryLimit: number): Search {
  if (!hasKernel()) throw new Error("WebAssembly SIMD is not available.");
  const kernel = idle ?? instantiate(compiled!);
  idle = undefined;
  try {
    const regions = regionsOf(board);
    writeGraph(kernel, regions, board.width);
    kernel.begin(Math.min(memoryLimit, MOST_MEMORY));
    let best = answer(kernel, regions);
    for (let hasMore = best.status === "bounded"; hasMore; ) {
      yield best;
      hasMore = kernel.advance() === 1;
      if (kernel.bestLength() < best.moves.length || kernel.lowerBound() > best.lowerBound) {
        best = answer(kernel, regions);
      }
    }
    return best;
  } finally {
    idle = kernel;
  }
}

function writeGraph(kernel: Kernel, regions: Regions, width: number): void {
  const { palette, colorOf, distanceOf, cellOf, firstNeighbor, neighbors } = regions;
  const fields = kernel.newGraph(colorOf.length, palette.length, neighbors.length, width);
  // A call may grow the memory, so its buffer is asked for last.
  const words = new Int32Array(kernel.memory.buffer);
  const lists = [colorOf, distanceOf, cellOf, firstNeighbor, neighbors];
  for (const [field, list] of lists.entries()) words.set(list, words[fields / 4 + field]! / 4);
}

function answer(kernel: Kernel, { palette }: Regions): Solved {
  const colors = new Uint8Array(kernel.memory.buffer, kernel.bestMoves(), kernel.bestLength());
  const moves = [...colors].map((color) => palette[color]!);
  return solved(moves, kernel.lowerBound());
}
