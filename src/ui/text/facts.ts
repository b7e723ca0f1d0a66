// What the code works out for the guides to quote.

export interface FloodFacts {
  readonly limit: number;
  readonly points: number;
  readonly states: number;
  readonly sequences: number;
  readonly routes: readonly string[];
}

/** All but the count are HTML. */
export interface LightsFacts {
  readonly solvable: number;
  readonly table: string;
  readonly crossDiagrams: string;
  readonly chaseDiagrams: string;
  readonly quietDiagrams: string;
}
