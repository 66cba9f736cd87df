// Does what docs/web.md and docs/ink.md say, with the pages' own code.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { compileInk, textOf } from "./support.js";

function blockOf(page: string, language: string): string {
  return textOf(page).split(`\`\`\`${language}\n`)[1]?.split("```")[0] ?? "";
}

/** Runs a page's script beside some files, in a folder from which the package is found. */
function outputOf(page: string, files: Record<string, string>): string {
  const folder = mkdtempSync(fileURLToPath(new URL("manual-", import.meta.url)));
  try {
    for (const [name, text] of Object.entries({ ...files, "script.mjs": blockOf(page, "js") }))
      writeFileSync(join(folder, name), text);
    return execFileSync(process.execPath, ["script.mjs"], { cwd: folder, encoding: "utf8" });
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test("the village gossips", () => {
  const output = outputOf("docs/web.md", { "village.hearsay": textOf("examples/village.hearsay") });
  assert.match(output, /^[A-Z].*\.$/m);
  assert.ok(output.split("holder:").length > 3);
});

test("the innkeeper believes it", () => {
  const story = compileInk(blockOf("docs/ink.md", "ink")).ToJson() ?? "";
  const output = outputOf("docs/ink.md", { "fair.hearsay": textOf("examples/web/fair.hearsay"), "story.json": story });
  assert.match(output, /"I always wondered," says Odo\.\nHe pours you another\./);
});
