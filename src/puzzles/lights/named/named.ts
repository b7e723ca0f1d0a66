// What a named puzzle is. Each file in games/ is one, and its name is that of its page.
import type { SkinName } from "./skins/skins.ts";

/** A puzzle at one of its sizes, under one of its rules. */
export interface Setup {
  /** Board text, before the player has entered anything. */
  readonly blank: string;
  readonly skin: SkinName;
  /** What else differs from place to place, and is the player's to enter. */
  readonly asks?: "goal" | "holes" | undefined;
}

interface Words {
  readonly game: string;
  readonly puzzle: string;
  /** The page's title, as someone would search for it. */
  readonly title: string;
  /** One sentence, for search engines. */
  readonly description: string;
  /** Paragraphs, in the game's own words. */
  readonly rules: readonly string[];
  /** For each choice, and each of its values that is a word. */
  readonly labels?: Readonly<Record<string, string>>;
}

export type Choice = Readonly<Record<string, string | number>>;

export interface Named<C extends Choice = Choice> {
  readonly group: "games" | "toys" | "general";
  /** The most wanted come first in the list, from 1. The rest go by name. */
  readonly rank?: number;
  /** Other words that people search for, in any language. */
  readonly keywords: string;
  /** What the player picks from. The page opens with the choices of `example`. */
  readonly choices?: { readonly [Key in keyof C]: readonly C[Key][] };
  setup(choice: C): Setup;
  /** Board text of a position that can be solved, which is also the puzzle's picture. */
  readonly example: string;
  readonly en: Words;
  readonly ko: Words;
}

/** Gives `setup` the types of the choices. */
export const named = <const C extends Choice>(puzzle: Named<C>): Named<C> => puzzle;

/** The rows of a board whose cells are all 0. */
export const zeros = (width: number, height = 1): string => `${"0".repeat(width)}/`.repeat(height);

/** Board text's `switches`, from the pieces that each control moves. Both count from 1. */
export function wired(controls: number, moved: (control: number) => readonly number[]): string {
  // Board text has no empty list, so a control that does nothing goes a step forward and back.
  const lists = Array.from({ length: controls }, (_, at) => moved(at + 1).join(".") || "1.-1");
  return `switches=${lists}`;
}
