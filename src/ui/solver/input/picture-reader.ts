import { fail, type Result } from "../../../core/result.ts";
import { MAX_PICTURE } from "../../../pictures/files/file.ts";
import type { PictureReply, PictureRequest } from "../../../worker/picture.ts";
import { loadImage } from "./figure.ts";

export type Reply = PictureReply | Result<never, "reader-failed">;

/** Reads one picture at a time, off the main thread. A reading that is stopped never replies. */
export function createPictureReader() {
  let worker: Worker | undefined;
  let original: { readonly url: string; readonly file: Blob } | undefined;
  const stop = () => worker?.terminate();

  function read(request: PictureRequest, onReply: (reply: Reply) => void): void {
    const { source } = request;
    const file = source instanceof Blob ? source : undefined;
    stop();
    if (file && file.size > MAX_PICTURE) {
      onReply(fail("too-heavy"));
      return;
    }
    worker = new Worker(new URL("../../../worker/picture.ts", import.meta.url), { type: "module" });
    worker.onerror = () => onReply(fail("reader-failed"));
    worker.onmessage = ({ data: reply }: MessageEvent<PictureReply>) => {
      if (file && reply.ok) original = { url: reply.value.url, file };
      onReply(reply);
    };
    worker.postMessage(request);
  }

  /** What to read again for a reply's `url`. The file is sharper, but is gone after a reload. */
  const sourceOf = async (url: string): Promise<PictureRequest["source"]> =>
    original?.url === url ? original.file : createImageBitmap(await loadImage(url));

  return { read, stop, sourceOf };
}
