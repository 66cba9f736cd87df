// Does through the package what tests/platforms/Probe.cpp does, with the same arguments.
import { readFileSync, writeFileSync } from "node:fs";
import { Hearsay } from "hearsay-wasm";
import { walk } from "./player.js";

const [given = "", save, seconds = "600"] = process.argv.slice(2);
const hearsay = await Hearsay.load();
const run = save ? hearsay.open(readFileSync(given, "utf8")) : hearsay.restore(readFileSync(given));
const stories = walk(run, save ? Number(seconds) : 120).length;
if (save)
  writeFileSync(save, run.save());
process.stdout.write(`${run.query({ hash: true })} after ${stories} stories`);
process.exitCode = stories > 0 ? 0 : 1;
