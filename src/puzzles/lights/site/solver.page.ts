import { startSolverPage } from "../../../site/solver-page.ts";
import { lightsKit } from "../editor/kit.ts";

startSolverPage(lightsKit);
