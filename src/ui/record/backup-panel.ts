import t from "#text/record";
import { dayAt } from "../../core/days.ts";
import { exportBackup, importBackup } from "../../player/backup.ts";
import type { Services } from "../../player/session.ts";
import { button, fill, h } from "../dom.ts";
import { fileButton } from "../shell/forms.ts";

/** Several times what a browser lets a site store, so no real backup is near it. */
const MAX_BYTES = 50_000_000;

export function backupPanel({ saves, now }: Services, onImport: () => void): HTMLElement {
  const status = h("p", { role: "status" });
  const error = h("div");

  function download(): void {
    const href = URL.createObjectURL(new Blob([exportBackup(saves)], { type: "application/json" }));
    h("a", { href, download: `fewest-${dayAt(now())}.json` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  async function upload(file: File): Promise<void> {
    const merged = importBackup(saves, file.size > MAX_BYTES ? "" : await file.text());
    fill(status, merged.ok && t.imported(merged.value));
    fill(error, !merged.ok && h("p", { role: "alert" }, t.backupProblems[merged.error]));
    onImport();
  }

  const buttons = [
    button("button", download, t.exportBackup),
    ...fileButton(t.importBackup, upload),
  ];
  return h("div", {}, h("div", "actions", ...buttons), status, error);
}
