import { expect, test } from "vitest";
import { crawlerFiles, siteUrlOf } from "../scripts/sitemap.ts";
import { allPages, htmlOf, notFoundPage } from "../src/site/html/pages.ts";

const SITE = "https://example.org/fewest/";
const english = { code: "en", name: "English", folder: "" };
const korean = { code: "ko", name: "한국어", folder: "ko/" };
const inKorean = (page, siteUrl) =>
  htmlOf(page, { language: korean, other: english, root: "../", siteUrl, scripts: [], styles: [] });

test("with SITE_URL, every page names its own address and its twin's", () => {
  for (const page of allPages()) {
    const html = inKorean(page, SITE);
    expect(html).toContain(`<link rel="canonical" href="${SITE}ko/${page.path}">`);
    expect(html).toContain(`<meta property="og:url" content="${SITE}ko/${page.path}">`);
    expect(html).toContain(`hreflang="ko" href="${SITE}ko/${page.path}">`);
    expect(html).toContain(`hreflang="en" href="${SITE}${page.path}">`);
    expect(html).toContain(`hreflang="x-default" href="${SITE}${page.path}">`);
    expect(inKorean(page, "")).not.toMatch(/rel="(canonical|alternate)"|og:url/);
  }
  expect(inKorean(notFoundPage(), SITE)).not.toContain("canonical");
});

test("the sitemap lists pages and nothing else, and robots.txt points to it", () => {
  const built = ["index.html", "ko/record/index.html", "404.html", "assets/app.js"];
  const files = Object.fromEntries(crawlerFiles(SITE, built));
  expect(files["sitemap.xml"].match(/(?<=<loc>)[^<]*/g)).toEqual([SITE, `${SITE}ko/record/`]);
  expect(files["robots.txt"]).toContain(`Sitemap: ${SITE}sitemap.xml`);
  expect(crawlerFiles("", built)).toEqual([]);
});

test("SITE_URL gains a last slash, and is refused if it is no web address", () => {
  expect(siteUrlOf("https://example.org/fewest")).toBe(SITE);
  expect(siteUrlOf("")).toBe("");
  for (const bad of ["example.org", "localhost:80", `${SITE}?a`]) {
    expect(() => siteUrlOf(bad)).toThrow("SITE_URL must be like");
  }
});
