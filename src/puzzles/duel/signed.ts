/** A margin as it is shown: +2, 0 or -2. */
export const signed = (margin: number): string => (margin > 0 ? `+${margin}` : `${margin}`);
