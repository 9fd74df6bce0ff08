// Uses the project as others would, from another folder.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { build, createServer } from "vite";
import { useBrowser } from "../support/browser.js";
import { ROOT, serve } from "../support/server.js";

// Installing from a git URL builds everything.
const site = useBrowser({ timeLimit: 900_000 });
const scratch = mkdtempSync(join(tmpdir(), "shesh-besh-"));
const repository = join(scratch, "repository");

function run(cwd, command, ...values) {
  // Sharing a folder for builds spares compiling the dependencies again, and sharing PATH installing the tools.
  const env = {
    ...process.env,
    CARGO_TARGET_DIR: join(ROOT, "target"),
    PATH: `${join(ROOT, ".tools/bin")}:${process.env.PATH}`,
  };
  return execFileSync(command, values, { cwd, env, encoding: "utf8", stdio: "pipe" }).trim();
}

function project(name, files) {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(scratch, name, path)), { recursive: true });
    writeFileSync(join(scratch, name, path), text);
  }
  return join(scratch, name);
}

// The work tree as it stands, as a repository of its own.
before(() => {
  const files = run(ROOT, "git", "ls-files", "--cached", "--others", "--exclude-standard").split("\n");
  for (const file of files.filter((file) => existsSync(join(ROOT, file))))
    cpSync(join(ROOT, file), join(repository, file));
  const author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"];
  for (const command of [["init"], ["add", "."], [...author, "commit", "-m", "Test"]])
    run(repository, "git", ...command);
});
after(() => rmSync(scratch, { recursive: true }));

const APP = {
  "package.json": '{ "type": "module" }',
  "match.js": `import init, { Bot, Game } from "shesh-besh";
    import "shesh-besh/element";
    await init();
    const [game, bot] = [new Game({ matchTo: 3, seed: "abc" }), await Bot.load("shesh-besh")];
    while (game.state().phase !== "match-over") {
      if (game.state().phase === "game-over") game.nextGame();
      game.roll();
      game.apply(bot.choose(game, 3));
    }
    console.log(game.state().phase);`,
  "typed.ts": `import { Game, type Step } from "shesh-besh";
    import "shesh-besh/element";
    export const steps: Step[] = new Game({ variant: "mahbousa" }).legalSteps();
    document.querySelector("shesh-besh")?.addEventListener("move", ({ detail }) => detail.score.white.toFixed());
    // @ts-expect-error There is no such game.
    new Game({ variant: "chess" });`,
  "index.html":
    '<!doctype html><script type="module" src="/main.js"></script><shesh-besh first="black" opponent="6"></shesh-besh>',
  "main.js":
    'import "shesh-besh/element"; import { Bot } from "shesh-besh"; window.bot = Bot.load("tawla-31").then(() => "loaded");',
};

async function assertComputerMoves(url) {
  const player = await (await site.visit(url)).ready();
  assert.equal((await player.until((state) => state.lastMove)).lastMove.side, "black");
  assert.equal(await player.page.evaluate(() => window.bot), "loaded");
}

for (const [way, source] of Object.entries({
  "npm pack": () =>
    join(
      scratch,
      run(ROOT, "npm", "pack", "--ignore-scripts", "--silent", "--pack-destination", scratch).split("\n").at(-1),
    ),
  "a git URL": () => `git+${pathToFileURL(repository)}`,
})) {
  test(`installed from ${way}, the engine plays a match in Node, has types, and the element plays in a Vite app`, async (context) => {
    const root = project(way.replaceAll(" ", "-"), APP);
    run(root, "npm", "install", "--no-audit", "--prefer-offline", source());
    assert.equal(run(root, "node", "match.js"), "match-over");
    run(
      root,
      join(ROOT, "node_modules/.bin/tsc"),
      ..."--strict --noEmit --module nodenext --target es2022 typed.ts".split(" "),
    );

    await build({ root, base: "./", logLevel: "error" });
    const built = await serve({ folder: join(root, "dist") });
    context.after(() => built.close());
    await assertComputerMoves(built.game);

    const developing = await (
      await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } })
    ).listen();
    context.after(() => developing.close());
    await assertComputerMoves(developing.resolvedUrls.local[0]);
  });
}

test("the crate works as a git dependency", () => {
  const root = project("crate", {
    "Cargo.toml": `[package]\nname = "guest"\nedition = "2024"\n[dependencies]\nshesh-besh = { git = "${pathToFileURL(repository)}" }`,
    "src/main.rs": `use shesh_besh::{Bot, Error, Game, Options, Phase, Variant};
      fn main() -> Result<(), Error> {
          let mut options = Options::default();
          options.seed = Some("abc".into());
          options.variant = Variant::Mahbousa;
          let (mut game, mut bot) = (Game::new(options)?, Bot::new(Variant::Mahbousa)?);
          for _ in 0..6 {
              game.roll()?;
              game.play(&bot.choose(&game, 5)?)?;
          }
          println!("{} {}", game.history()[0].len(), game.phase() == Phase::Roll);
          Ok(())
      }`,
  });
  assert.equal(run(root, "cargo", "run", "--quiet"), "6 true");
});
