import { readFileSync } from "node:fs";

const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

/** What axe finds wrong on the page, or in a part of it. It is large, so a page loads it once. */
export async function violations(page, part = "html") {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (selector) => {
    const options = { rules: { "target-size": { enabled: true } }, resultTypes: ["violations"] };
    const found = await window.axe.run(selector, options);
    return found.violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
  }, part);
}
