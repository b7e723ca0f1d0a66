import { existsSync } from "node:fs";
import { join } from "node:path";
import { Refusal, readArgs, readWhole, TEXT } from "../input/args.ts";
import { print } from "../output/print.ts";
import { serveSite } from "../serve.ts";

/** The build puts this file in dist/cli. */
const SITE = join(import.meta.dirname, "../site");

export async function run(args: string[]): Promise<void> {
  const { values } = readArgs(args, { port: TEXT }, 0);
  const port = readWhole("port", values.port, 0, 65535);
  if (!existsSync(SITE)) throw new Refusal("The site is not built. Run npm run build.");
  const { url } = await serveSite(SITE, port);
  print(`Fewest is at ${url} (Ctrl-C stops it)`);
}
