// What tells search engines where a published site's pages are.

/** SITE_URL with a last slash, safe in HTML and XML. Empty if it is not set. */
export function siteUrlOf(given: string | undefined): string {
  if (!given) return "";
  const url = URL.canParse(given) && new URL(given);
  if (!url || !/^https?:$/.test(url.protocol) || /[?#]/.test(given)) {
    throw new Error(`SITE_URL must be like https://example.org/fewest/, and is "${given}".`);
  }
  return url.origin + url.pathname.replace(/\/?$/, "/").replaceAll("&", "%26");
}

/** The sitemap of every page among the site's `files`, and a robots.txt that points to it. */
export function crawlerFiles(siteUrl: string, files: readonly string[]): [string, string][] {
  if (!siteUrl) return [];
  const entries = files
    .filter((name) => name.endsWith("index.html"))
    .map((name) => `<url><loc>${siteUrl}${name.replace("index.html", "")}</loc></url>`);
  const sitemap = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
${entries.join("\n")}
</urlset>
`;
  return [
    ["sitemap.xml", sitemap],
    ["robots.txt", `User-agent: *\nAllow: /\n\nSitemap: ${siteUrl}sitemap.xml\n`],
  ];
}
