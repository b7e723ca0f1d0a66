import colors from "#text/colors";
import { audit } from "../classic/audit.ts";
import { CLASSIC, CLASSIC_POINTS } from "../classic/rules.ts";
import t from "../words/en/pages.ts";

export function guide(): string {
  const { states, depth, routes } = audit(CLASSIC);
  return t.guide({
    limit: depth,
    points: CLASSIC_POINTS,
    states,
    sequences: (CLASSIC.colors - 1) ** depth,
    routes: routes.map((route) => route.map((color) => colors.colors[color]).join(", ")),
  });
}
