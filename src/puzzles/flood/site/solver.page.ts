import { startSolverPage } from "../../../site/solver-page.ts";
import { floodKit } from "../editor/kit.ts";

startSolverPage(floodKit);
