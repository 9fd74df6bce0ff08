import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/server.js";

const WRONG = "0".repeat(64);
const NO_SHASUM = spawnSync("shasum", ["-v"]).status !== 0;

/** A checkout that is also its own release host, with one archive: release.tgz, whose SHA-256 is `checksum`. */
function checkout(context) {
  const folder = mkdtempSync(join(tmpdir(), "shesh besh "));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(join(ROOT, "scripts/lib/tools.sh"), join(folder, "scripts/lib/tools.sh"));
  mkdirSync(join(folder, "release-1/bin"), { recursive: true });
  writeFileSync(join(folder, "release-1/bin/sound"), "#!/bin/sh\necho sound 1.0", { mode: 0o755 });
  writeFileSync(join(folder, "release-1/bin/broken"), "#!/bin/sh\nexit 1", { mode: 0o755 });
  execFileSync("tar", ["-czf", "release.tgz", "release-1"], { cwd: folder });
  const archive = readFileSync(join(folder, "release.tgz"));
  const env = { ...process.env, SHESH_BESH_RELEASES: pathToFileURL(folder).href };
  return {
    checksum: createHash("sha256").update(archive).digest("hex"),
    run(checksums, commands) {
      writeFileSync(join(folder, "scripts/lib/checksums.txt"), checksums);
      const script = `set -euo pipefail; source scripts/lib/tools.sh; ${commands}`;
      const result = spawnSync("bash", ["-c", script], { cwd: folder, env, encoding: "utf8" });
      assert.equal(result.status, 0, result.stderr);
      return result;
    },
  };
}

test("a prebuilt tool is unpacked inside the checkout, and one that is missing or does not run is passed over", (context) => {
  const { checksum, run } = checkout(context);
  const { stdout } = run(
    `${WRONG}  absent.tgz\n${checksum}  release.tgz\n`,
    `from_release sound release.tgz && sound
    from_release broken release.tgz || echo passed over
    from_release absent absent.tgz || echo passed over
    ls .tools/bin`,
  );
  assert.equal(stdout, "sound 1.0\npassed over\npassed over\nsound\n");
});

test("shasum checks an archive where sha256sum is missing", { skip: NO_SHASUM }, (context) => {
  const { checksum, run } = checkout(context);
  const { stdout } = run(
    `${checksum}  release.tgz\n`,
    `has() { [ "$1" != sha256sum ]; }; sha256sum() { return 127; }
    from_release sound release.tgz && sound`,
  );
  assert.equal(stdout, "sound 1.0\n");
});

test("what an earlier archive left is removed", (context) => {
  const { checksum, run } = checkout(context);
  const { stdout } = run(
    `${checksum}  release.tgz\n`,
    "mkdir -p .tools/sound/release-0; from_release sound release.tgz; ls .tools/sound",
  );
  assert.equal(stdout, "release-1\n");
});

test("an archive with a wrong checksum is reported and thrown away unopened", (context) => {
  const { checksum, run } = checkout(context);
  const { stdout, stderr } = run(
    `${WRONG}  release.tgz\n`,
    "from_release sound release.tgz || echo passed over; find .tools ! -type d",
  );
  assert.equal(stdout, "passed over\n");
  assert.match(stderr, new RegExp(`Wrong checksum, so release.tgz is thrown away.*${checksum}.*${WRONG}`));
});

test("an archive with no pinned checksum is not downloaded, and the next source is tried", (context) => {
  const { checksum, run } = checkout(context);
  const { stdout, stderr } = run(
    `${checksum}  release.tgz\n`,
    `curl() { echo downloaded; }; from_conda() { echo conda "$1"; }
    TRIPLE=x86_64-unknown-linux-gnu install_trunk`,
  );
  assert.equal(stdout, "conda trunk\n");
  assert.match(stderr, /No checksum is pinned for .*trunk-x86_64-unknown-linux-gnu/);
});

test("every archive for Linux and macOS on x86-64 and ARM has a pinned checksum", (context) => {
  const { run } = checkout(context);
  const checksums = readFileSync(join(ROOT, "scripts/lib/checksums.txt"), "utf8");
  const pinned = checksums.match(/(?<=^[0-9a-f]{64} {2})\S+$/gm);
  for (const [system, machine, triple] of [
    ["Linux", "x86_64", "x86_64-unknown-linux-gnu"],
    ["Linux", "aarch64", "aarch64-unknown-linux-gnu"],
    ["Darwin", "x86_64", "x86_64-apple-darwin"],
    ["Darwin", "arm64", "aarch64-apple-darwin"],
  ]) {
    const { stdout } = run(
      checksums,
      `from_release() { echo "$2"; }; uname() { [ "$1" = -s ] && echo ${system} || echo ${machine}; }
      TRIPLE=${triple}; install_trunk; install_wasm_bindgen; install_wasm_opt`,
    );
    const archives = stdout.trim().split("\n");
    assert.equal(archives.length, 3);
    for (const archive of archives) assert.ok(pinned.includes(archive), `${archive} has no checksum`);
  }
});
