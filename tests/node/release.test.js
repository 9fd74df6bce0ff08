import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { RELEASES } from "../support/releases.js";
import { DIST, ROOT } from "../support/server.js";

for (const { name, folder } of RELEASES) {
  test(`every file that the docs of ${name} name is still built`, () => {
    const built = readdirSync(DIST);
    const released = readFileSync(join(folder, "files.txt"), "utf8").trim().split("\n");
    assert.deepEqual(
      released.filter((file) => !built.includes(file)),
      [],
    );
  });

  test(`the TypeScript program of ${name} compiles and runs`, (context) => {
    const cwd = mkdtempSync(join(tmpdir(), "shesh-besh-"));
    context.after(() => rmSync(cwd, { recursive: true }));
    mkdirSync(join(cwd, "node_modules"));
    symlinkSync(ROOT, join(cwd, "node_modules/shesh-besh"));
    cpSync(join(folder, "program.ts"), join(cwd, "program.mts"));
    const run = (...command) => execFileSync(process.execPath, command, { cwd, encoding: "utf8" });
    run(join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--module", "nodenext", "program.mts");
    assert.equal(run("program.mjs"), "done\n");
  });
}
