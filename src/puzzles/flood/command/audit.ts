import { FLAG, readArgs } from "../../../cli/input/args.ts";
import { print } from "../../../cli/output/print.ts";
import { counted } from "../../../cli/output/words.ts";
import { asReading } from "../../readers.ts";
import { audit } from "../classic/audit.ts";
import { CLASSIC } from "../classic/rules.ts";
import { drawTiles } from "./draw.ts";

const NAMES = ["Blue", "Coral", "Gold", "Teal"];

export function run(args: string[]): void {
  const { values } = readArgs(args, { json: FLAG }, 0);
  const { states, depth, routes } = audit(CLASSIC);
  const paragraphs = [
    `The Classic board (${NAMES.map((name, id) => `${id} ${name}`).join(", ")})`,
    drawTiles({ ...asReading(CLASSIC), board: CLASSIC }),
    `A breadth-first search reaches ${states} boards. The first solved one is at depth ${depth}.`,
    [
      `${counted(routes.length, "route wins", "routes win")} in ${depth} moves:`,
      ...routes.map((route) => `${route.join("-")}  ${route.map((id) => NAMES[id]).join(", ")}`),
    ].join("\n"),
  ];
  print(values.json ? JSON.stringify({ states, depth, routes }) : paragraphs.join("\n\n"));
}
