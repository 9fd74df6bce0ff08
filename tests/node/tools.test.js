import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { ROOT } from "../support/server.js";

test("a prebuilt tool is unpacked inside the checkout, and one that is missing or does not run is passed over", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "shesh besh "));
  context.after(() => rmSync(folder, { recursive: true }));
  cpSync(join(ROOT, "scripts/lib/tools.sh"), join(folder, "scripts/lib/tools.sh"));
  mkdirSync(join(folder, "release-1/bin"), { recursive: true });
  writeFileSync(join(folder, "release-1/bin/sound"), "#!/bin/sh\necho sound 1.0", { mode: 0o755 });
  writeFileSync(join(folder, "release-1/bin/broken"), "#!/bin/sh\nexit 1", { mode: 0o755 });
  execFileSync("tar", ["-czf", "release.tgz", "release-1"], { cwd: folder });
  const script = `source scripts/lib/tools.sh; mkdir -p "$TOOLS/bin"
    from_release sound release.tgz && sound
    from_release broken release.tgz || echo passed over
    from_release absent absent.tgz || echo passed over
    ls .tools/bin`;
  const env = { ...process.env, SHESH_BESH_RELEASES: pathToFileURL(folder).href };
  assert.equal(
    execFileSync("bash", ["-c", script], { cwd: folder, env, encoding: "utf8" }),
    "sound 1.0\npassed over\npassed over\nsound\n",
  );
});
