// A static server for the built site, reachable from this machine only.
import { once } from "node:events";
import { readFile, realpath, stat } from "node:fs/promises";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join, sep } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { Refusal } from "./input/args.ts";

const HOST = "127.0.0.1";
const DEFAULT_PORT = 4150;
const PORTS_TRIED = 100;
const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".webmanifest": "application/manifest+json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};
/** These have their hash in their name, and so never change. */
const HASHED = /\/assets\/[^/]+$/;
const compress = promisify(gzip);

export interface Site {
  /** Ends in a slash. */
  readonly url: string;
  close(): Promise<void>;
}

/**
 * Serves a folder. A port that is passed must be free, and 0 takes any that is. Without one, it
 * takes the first free port from `PORT`, or from the default, upward.
 */
export async function serveSite(root: string, port?: number): Promise<Site> {
  const server = createServer((request, response) => {
    respond(root, request, response).catch(() => response.writeHead(500).end());
  });
  await listen(server, port ?? preferredPort(), port === undefined ? PORTS_TRIED : 1);
  return {
    url: `http://${HOST}:${(server.address() as AddressInfo).port}/`,
    async close() {
      const closed = once(server.close(), "close");
      server.closeAllConnections();
      await closed;
    },
  };
}

function preferredPort(): number {
  const { PORT } = process.env;
  if (!PORT) return DEFAULT_PORT;
  if (/^\d+$/.test(PORT) && Number(PORT) < 2 ** 16) return Number(PORT);
  throw new Refusal(`PORT must be a number from 0 to 65535, not "${PORT}".`);
}

async function listen(server: Server, port: number, tries: number): Promise<void> {
  try {
    await once(server.listen(port, HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE") throw new Refusal(`Cannot use port ${port} (${code}).`);
    if (tries === 1 || port === 65535) throw new Refusal(`Port ${port} is in use.`);
    await listen(server, port + 1, tries - 1);
  }
}

/** The real path of what a URL's path names, if that exists and lies inside the root. */
async function locate(root: string, path: string): Promise<string | undefined> {
  try {
    const [top, found] = await Promise.all([
      realpath(root),
      realpath(join(root, decodeURIComponent(path))),
    ]);
    return (found + sep).startsWith(top + sep) ? found : undefined;
  } catch {
    return undefined;
  }
}

async function respond(root: string, request: IncomingMessage, response: ServerResponse) {
  if (request.method !== "GET" && request.method !== "HEAD") {
    return response.writeHead(405, { Allow: "GET, HEAD" }).end();
  }
  const [, path = "", query = ""] = /^([^?]*)(.*)$/.exec(request.url ?? "")!;
  const found = await locate(root, path.endsWith("/") ? `${path}index.html` : path);
  if (found && (await stat(found)).isDirectory()) {
    // A location that began with two slashes would name another host.
    return response.writeHead(301, { Location: `${path.replace(/^[/\\]+/, "/")}/${query}` }).end();
  }

  const file = found ?? (await locate(root, "404.html"));
  const type = TYPES[file ? extname(file) : ".txt"] ?? "application/octet-stream";
  const content = file ? await readFile(file) : Buffer.from("Not found\n");
  const isGzipped =
    /^text|json|xml/.test(type) && /\bgzip\b/.test(`${request.headers["accept-encoding"]}`);
  const body = isGzipped ? await compress(content) : content;
  response.writeHead(found ? 200 : 404, {
    "Content-Type": type,
    "Content-Length": body.length,
    "Cache-Control": found && HASHED.test(path) ? "max-age=31536000, immutable" : "no-cache",
    "X-Content-Type-Options": "nosniff",
    Vary: "Accept-Encoding",
    ...(isGzipped && { "Content-Encoding": "gzip" }),
  });
  return response.end(body);
}
