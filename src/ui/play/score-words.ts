import t from "#text/play";

interface Score {
  readonly moves: number;
  readonly par?: number | undefined;
  readonly hints?: number;
  readonly restarts?: number;
}

/** Such as "23 moves, par 21, 2 hints". */
export function scoreInWords(
  { moves, par, hints, restarts }: Score,
  note?: string | false,
): string {
  const parts = [
    par === undefined ? t.moveCount(moves) : t.against(moves, par),
    hints && t.hintsUsed(hints),
    restarts && t.restartsUsed(restarts),
    note,
  ];
  return parts.filter(Boolean).join(", ");
}
