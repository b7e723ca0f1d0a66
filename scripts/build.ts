import { buildKernel } from "./build-kernel.ts";
import { buildPackage } from "./build-package.ts";
import { buildSite } from "./build-site.ts";

export async function main(): Promise<void> {
  await buildKernel();
  await Promise.all([buildPackage(), buildSite()]);
}
