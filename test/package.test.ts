// The package as people get it: installed in an empty folder, from git and from a tarball.
import { exec, spawn } from "node:child_process";
import { hash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { cp, mkdir, mkdtemp, readdir, rm, symlink, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import { runInNewContext } from "node:vm";
import { subset } from "semver";
import { build, type Rolldown } from "vite";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { screenshot, tiledPicture } from "./draw.ts";
import { toJpeg, toPng } from "./encode.ts";

const CLASSIC = "01231/11320/20231/32102/13023";
const NOT_SOURCE = ["node_modules", "dist", ".git", "test-results"];
const DOCS = [
  "README.md",
  "docs/library.md",
  "docs/command.md",
  "docs/pictures.md",
  "docs/duel.md",
];
/** A cold npm cache has to fetch the build tools. */
const INSTALL_TIMEOUT = 600_000;

const temp = await mkdtemp(join(tmpdir(), "fewest-package-"));
const source = join(temp, "source");
const folders = { tarball: join(temp, "tarball"), git: join(temp, "git") };
const tarball = join(
  temp,
  `fewest-${JSON.parse(readFileSync("package.json", "utf8")).version}.tgz`,
);

/** Without what the test runner, or a git hook, says about this checkout. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|GIT_|PATH$|npm_config_local_prefix|npm_package_)/i.test(name),
  ),
);

/** Through the shell, since on Windows npm and installed commands are batch files. */
async function run(cwd: string, command: string, ...args: string[]): Promise<string> {
  const PATH = [join(cwd, "node_modules/.bin"), process.env.PATH].join(delimiter);
  const line = [command, ...args.map((arg) => `"${arg}"`)].join(" ");
  try {
    return (await promisify(exec)(line, { cwd, env: { ...env, PATH } })).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

async function runProgram(folder: string, code: string): Promise<string> {
  await writeFile(join(folder, "program.js"), code);
  return run(folder, "node", "program.js");
}

/** Git brings a POSIX shell to Windows too, and runs an alias in it. */
async function runScript(folder: string, script: string): Promise<string> {
  await writeFile(join(folder, "script.sh"), script);
  return run(folder, "git", "-c", "alias.script=!sh -e script.sh", "script");
}

async function install(folder: string, ...spec: string[]): Promise<void> {
  await mkdir(folder);
  await writeFile(join(folder, "package.json"), '{ "type": "module" }');
  await run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...spec);
}

let firstAnswer = "";

/** npm builds what it takes from git. For the tarball, this checkout's build saves doing it again. */
const COPYING_BUILD = `
  import { cpSync } from "node:fs";
  export function main() {
    console.log("Building");
    cpSync(${JSON.stringify(resolve("dist"))}, "dist", { recursive: true });
  }
`;

// The command builds a clone that is not yet built, so packing need not.
async function packAndInstall(): Promise<void> {
  await writeFile(join(source, "scripts/build.ts"), COPYING_BUILD);
  firstAnswer = await run(source, "node", "bin/fewest.js", "audit", "--json");
  await run(source, "npm", "pack", "--ignore-scripts", "--pack-destination", temp);
  await install(folders.tarball, tarball);
}

// A new repository holds the source as it is now, committed or not.
beforeAll(async () => {
  await cp(".", source, {
    recursive: true,
    filter: (path) => !NOT_SOURCE.includes(basename(path)),
  });
  const settings = ["user.name=Test", "user.email=test@example.org", "commit.gpgSign=false"];
  await run(source, "git", "init");
  await run(source, "git", "add", ".");
  await run(source, "git", ...settings.flatMap((each) => ["-c", each]), "commit", "-m", "Source");
  await symlink(resolve("node_modules"), join(source, "node_modules"), "junction");
  await Promise.all([
    install(folders.git, "--allow-git=all", `git+${pathToFileURL(source)}`),
    packAndInstall(),
  ]);
}, INSTALL_TIMEOUT);

afterAll(() => rm(temp, { recursive: true, force: true }));

const PROGRAM = `
  import { parse, solve } from "fewest";
  import "fewest/elements";
  const parsed = parse("flood", "${CLASSIC}");
  solve(parsed.value.board).then(({ status, moves }) => console.log(status + " " + moves.length));
`;

const TYPED_PROGRAM = `
  import { type FloodBoard, generate, parse, play, solve } from "fewest";
  const parsed = parse("flood", "01/10");
  if (!parsed.ok) throw new Error(parsed.error.message);
  const board: FloodBoard = play(parsed.value.board, [1]);
  const solution = await solve(board, { timeLimit: 1 });
  // @ts-expect-error An unsolvable board has no moves.
  solution.moves;
  // @ts-expect-error Lights Out has no start.
  (await generate("lights")).board.start;
`;

test(
  "without sharp, all but pictures works",
  async () => {
    const folder = join(temp, "bare");
    await install(folder, "--omit=optional", tarball);
    await writeFile(join(folder, "board.png"), toPng(screenshot("flood", "command").pixels));
    const solve = (...args) => run(folder, "fewest", "solve", "flood", "--json", ...args);
    expect(JSON.parse(await solve("--board", CLASSIC)).length).toBe(8);
    await expect(solve("board.png")).rejects.toThrow("npm install sharp");
  },
  INSTALL_TIMEOUT,
);

describe.each(Object.entries(folders))("installed from %s", (_way, folder) => {
  test("it needs no other package", async () => {
    const { packages } = JSON.parse(readFileSync(join(folder, "package-lock.json"), "utf8"));
    const needed = Object.keys(packages).filter((path) => path && !packages[path].optional);
    expect(needed).toEqual(["node_modules/fewest"]);
  });

  test("fewest solve works, on threads too", async () => {
    await writeFile(join(folder, "board.txt"), CLASSIC);
    const args = ["solve", "flood", "board.txt", "--lines", "--json", "--jobs", "2"];
    const output = await run(folder, "npx", "--no", "--", "fewest", ...args);
    expect(JSON.parse(output)).toMatchObject({ status: "optimal", length: 8 });
  });

  test("fewest solve takes pictures, a lock and a duel", async () => {
    const { pixels, text } = screenshot("flood", "command");
    await writeFile(join(folder, "board.png"), toPng(pixels));
    const solve = async (...args) =>
      JSON.parse(await run(folder, "fewest", "solve", ...args, "--json"));
    expect(await solve("flood", "board.png")).toMatchObject({ status: "optimal", board: text });
    const lock = "62503/;states=7;goal=3;stops;two-way;switches=1.2,1.2.-4,3,1.3.4.5,-1.-2.-3.-4.5";
    expect(await solve("lights", "--board", lock)).toMatchObject({ status: "optimal", length: 41 });
    expect(await solve("duel", "--board", "1030/2121/0213/2320;colors=4")).toEqual({
      status: "optimal",
      value: 2,
      best: ["3"],
    });
    const quilt = tiledPicture("quilt", 0);
    await writeFile(join(folder, "quilt.png"), toPng(quilt.pixels));
    expect(await solve("quilt", "quilt.png", "--time-limit", "1")).toMatchObject({
      board: quilt.text,
    });
  });
});

test("git and the tarball install the same files", async () => {
  const [fromTarball, fromGit] = Object.values(folders).map(async (folder) => {
    const root = join(folder, "node_modules/fewest");
    const paths = (await readdir(root, { recursive: true })).sort();
    return paths
      .filter((path) => statSync(join(root, path)).isFile())
      .map((path) => `${path} ${hash("sha1", readFileSync(join(root, path)))}`);
  });
  expect(await fromGit).toEqual(await fromTarball);
});

describe("installed", () => {
  const folder = folders.tarball;

  test("fewest serve serves a game and its script", async () => {
    const command = join(folder, "node_modules/fewest/bin/fewest.js");
    const server = spawn(process.execPath, [command, "serve", "--port", "0"]);
    try {
      const [line] = await Promise.race([once(server.stdout, "data"), once(server.stderr, "data")]);
      expect(`${line}`).toContain("http://127.0.0.1:");
      const page = await fetch(`${/http\S+/.exec(`${line}`)}flood-it/`);
      const script = /<script[^>]* src="([^"]+)"/.exec(await page.text())![1]!;
      expect([page.status, (await fetch(new URL(script, page.url))).status]).toEqual([200, 200]);
    } finally {
      server.kill();
    }
  });

  test("it imports in Node", async () => {
    expect(await runProgram(folder, PROGRAM)).toBe("optimal 8\n");
  });

  test("it bundles, and runs with only a browser's globals", async () => {
    const entry = join(folder, "page.js");
    await writeFile(entry, PROGRAM);
    const [{ output }] = (await build({
      root: folder,
      configFile: false,
      logLevel: "silent",
      build: { write: false, lib: { entry, formats: ["iife"], name: "page" } },
    })) as [Rolldown.RolldownOutput];
    const logged = await new Promise((log) => {
      runInNewContext(output[0].code, { console: { log }, atob, performance, setTimeout });
    });
    expect(logged).toBe("optimal 8");
  });

  test("its types need neither Node's nor the DOM's", async () => {
    const compilerOptions = { module: "nodenext", strict: true, lib: ["es2022"], types: [] };
    await writeFile(join(folder, "typed.ts"), TYPED_PROGRAM);
    await writeFile(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
    await run(folder, "node", resolve("node_modules/typescript/bin/tsc"), "--noEmit");
  });

  test("its elements' event is typed", async () => {
    const program =
      'import "fewest/elements"; addEventListener("fewest-end", ({ detail }) => detail.moves.toFixed());';
    await writeFile(join(folder, "embed.mts"), program);
    const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext", "embed.mts"];
    await run(folder, "node", resolve("node_modules/typescript/bin/tsc"), ...flags);
  });
});

test("in a clone that is not yet built, the command builds, and prints only its answer", () => {
  expect(JSON.parse(firstAnswer).states).toBe(415);
});

test("every link between the README and the docs holds in the package", async () => {
  const root = join(folders.tarball, "node_modules/fewest");
  const docs = (await readdir(join(root, "docs"))).filter((name) => name.endsWith(".md"));
  for (const page of ["README.md", ...docs.map((name) => join("docs", name))]) {
    const links = readFileSync(join(root, page), "utf8").matchAll(/\]\(([\w./-]+)[#)]/g);
    const broken = [...links].filter(([, path]) => !existsSync(join(root, page, "..", path!)));
    expect(
      broken.map(([, path]) => path),
      page,
    ).toEqual([]);
  }
});

test("a checkout that would turn line ends into CRLF keeps LF", async () => {
  await run(temp, "git", "-c", "core.autocrlf=true", "clone", source, "windows");
  expect(await run(join(temp, "windows"), "git", "ls-files", "--eol")).not.toContain("w/crlf");
});

test("every Node that the package admits is one that its tools admit", () => {
  const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const { engines, devDependencies } = manifestOf(".");
  const refusing = Object.keys(devDependencies).filter(
    (name) => !subset(engines.node, manifestOf(join("node_modules", name)).engines?.node ?? "*"),
  );
  expect(refusing).toEqual([]);
});

test("the tools are installed again when Node has changed, and only then", async () => {
  const folder = join(temp, "tools");
  await mkdir(join(folder, "node_modules"), { recursive: true });
  await writeFile(join(folder, "package.json"), '{ "type": "module", "devDependencies": {} }');
  await writeFile(join(folder, "package-lock.json"), '{ "lockfileVersion": 3, "packages": {} }');
  const program = `import { installTools } from "${pathToFileURL("scripts/install.js")}"; installTools();`;
  const isReinstalled = async () => /up to date/.test(await runProgram(folder, program));
  expect([await isReinstalled(), await isReinstalled()]).toEqual([false, false]);
  await writeFile(join(folder, "node_modules/.installed-for"), "v18.0.0 linux x64");
  expect([await isReinstalled(), await isReinstalled()]).toEqual([true, false]);
});

test("publint finds nothing", async () => {
  expect(await run(".", "publint", "run", tarball, "--strict")).toContain("All good");
});

describe.each(DOCS)("the examples of %s", (path) => {
  beforeAll(async () => {
    const picture = (puzzle) => screenshot(puzzle, "docs").pixels;
    await writeFile(join(folders.tarball, "screenshot.png"), toPng(picture("flood")));
    await writeFile(join(folders.tarball, "screenshot.jpg"), toJpeg(picture("lights")));
    await writeFile(join(folders.tarball, "triangles.png"), toPng(tiledPicture("quilt", 0).pixels));
  });

  const blocks = (language: string) =>
    [...readFileSync(path, "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms)]
      .filter((block) => block[1] === language)
      .map((block) => block[2]!);

  test("in JavaScript run", async () => {
    for (const code of blocks("js").filter((block) => block.includes('from "fewest"'))) {
      await runProgram(folders.tarball, code);
    }
  });

  // `serve` never ends, and is tested above. The command is on the PATH, so npx can be left out.
  test("in the shell run", async () => {
    const lines = blocks("sh").flatMap((block) => block.split("\n"));
    for (const line of lines.filter((each) => /^(npx fewest (?!serve)|printf |echo )/.test(each))) {
      await runScript(folders.tarball, line.replaceAll("npx fewest", "fewest"));
    }
  });
});
