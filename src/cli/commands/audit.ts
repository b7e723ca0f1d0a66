import { audit } from "../../games/flood/audit.ts";
import { CLASSIC } from "../../games/flood/classic.ts";
import { asReading } from "../../games/readers.ts";
import { FLAG, readArgs } from "../args.ts";
import { drawTiles } from "../flood/draw.ts";
import { print } from "../output.ts";
import { counted } from "../words.ts";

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
