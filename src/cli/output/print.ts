// All that the command writes: answers in batches, warnings, and a status line for long work.
const { stdout, env } = process;
const ERASE_LINE = "\r\x1b[K";
const STATUS_MS = 250;

let batch = "";
let hasStatus = false;

// A reader that has seen enough, such as `head`, is not an error.
stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") process.exit();
  console.error(`fewest: Cannot write the output (${error.code}).`);
  process.exit(1);
});

/** Lines are gathered until the event loop next turns, which a search lets it do. */
export function print(line: string): void {
  if (!batch) setImmediate(flush);
  batch += `${line}\n`;
}

export function flush(): void {
  eraseStatus();
  if (batch) stdout.write(batch);
  batch = "";
}

/** Waits for a slow reader, so that unread answers do not pile up. */
export function drained(): Promise<unknown> | undefined {
  if (!stdout.writableNeedDrain) return undefined;
  return new Promise((resolve) => stdout.once("drain", resolve));
}

/** Unlike a bare write, the console survives a closed standard error. */
export function warn(message: string): void {
  flush();
  console.error(`fewest: ${message}`);
}

function eraseStatus(): void {
  if (hasStatus) process.stderr.write(ERASE_LINE);
  hasStatus = false;
}

/** On a terminal, keeps a line of `status` up to date while `work` takes long. */
export async function withStatus<T>(status: () => string, work: Promise<T>): Promise<T> {
  const timer = setInterval(() => {
    const { stderr } = process;
    if (!stderr.isTTY || env.TERM === "dumb") return;
    const text = status() && `${status()} (${Math.floor(process.uptime())} s)`;
    if (!text) return eraseStatus();
    stderr.write(ERASE_LINE + text.slice(0, (stderr.columns || 80) - 1));
    hasStatus = true;
  }, STATUS_MS).unref();
  try {
    return await work;
  } finally {
    clearInterval(timer);
    eraseStatus();
  }
}

/** npx passes on a Ctrl-C that the terminal has already sent, so one press can arrive twice. */
const ECHO_MS = 500;

/** The first Ctrl-C asks for the best answer so far; a second ends the command at once. */
export function onInterrupt(): AbortSignal {
  const controller = new AbortController();
  function interrupt(): void {
    process.exitCode = 130;
    controller.abort();
    setTimeout(() => process.off("SIGINT", interrupt), ECHO_MS).unref();
  }
  process.on("SIGINT", interrupt);
  return controller.signal;
}
