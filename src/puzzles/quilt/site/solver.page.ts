import { startSolverPage } from "../../../site/solver-page.ts";
import { quiltKit } from "../editor/kit.ts";

startSolverPage(quiltKit);
