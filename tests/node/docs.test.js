import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { DIST, ROOT } from "../support/server.js";

const PAGES = ["README.md", "README.ar.md", ...readdirSync(join(ROOT, "docs")).map((name) => `docs/${name}`)].filter(
  (name) => name.endsWith(".md"),
);
const read = (page) => readFileSync(join(ROOT, page), "utf8");

test("the API page's examples run, and give what their comments say", async () => {
  const blocks = [...read("docs/api.md").matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);
  const checked = blocks.join("\n").replace(/^( *)(.+); \/\/ → (.+)$/gm, "$1check($2, $3);");
  const code = checked.replaceAll('"shesh-besh";', `"${pathToFileURL(join(DIST, "engine.js"))}";`);
  let checks = 0;
  globalThis.check = (actual, expected) =>
    assert.deepEqual(actual, expected, `example ${++checks}: ${JSON.stringify(actual)}`);
  await import(`data:text/javascript;base64,${Buffer.from(code).toString("base64")}`);
  assert.equal(checks, read("docs/api.md").split("// →").length - 1);
});

test("the docs' links lead somewhere", () => {
  const links = PAGES.flatMap((page) =>
    [...read(page).matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, link]) => join(dirname(page), link)),
  );
  assert.ok(links.length > 5);
  assert.deepEqual(
    links.filter((link) => !existsSync(join(ROOT, link))),
    [],
  );
});
