// Reads which of the crate's modules each Rust file imports, following re-exports to the file that defines the name.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const USE = /\b(?:pub(?:\(\w+\))? )?use ([^;]+);/g;

/**
 * The code of each module under a folder, without comments or tests, by its path such as `crate::game::log`.
 * @param {string} folder
 */
export function readModules(folder) {
  /** @type {Map<string, string>} */
  const modules = new Map();
  for (const file of readdirSync(folder, { recursive: true, encoding: "utf8" })) {
    const segments = file.replace(/(\/mod)?\.rs$/, "").split("/");
    if (!file.endsWith(".rs") || segments.includes("tests")) continue;
    const code = readFileSync(join(folder, file), "utf8").split("mod tests {")[0];
    modules.set(["crate", ...segments].join("::"), code.replace(/\/\/.*/g, ""));
  }
  return modules;
}

/** Expands `a::{b, c::{d, e}}` to `a::b`, `a::c::d` and `a::c::e`. @param {string} tree */
function expand(tree) {
  const innermost = /([\w:]*)\{([^{}]*)\}/;
  const items = (/** @type {string} */ list) => list.split(",").flatMap((item) => item.trim() || []);
  while (innermost.test(tree)) {
    tree = tree.replace(innermost, (_, prefix, list) => `${items(list).map((item) => prefix + item)}`);
  }
  return items(tree);
}

/** The names that a module's `use` lines bind, each with its path as written. @param {string} code */
function bindings(code) {
  const paths = [...code.matchAll(USE)].flatMap(([, tree]) => expand(tree));
  return new Map(paths.map((path) => [path.replace(/::self$/, "").replace(/.*(::| as )/, ""), path.split(" ")[0]]));
}

/**
 * The module that defines what `path` names in the module `from`. For another crate's path that is `from` itself.
 * @param {Map<string, string>} modules @param {string} from @param {string} path @returns {string}
 */
function resolve(modules, from, path) {
  let at = from;
  for (const [index, segment] of path.split("::").entries()) {
    if (segment === "crate") at = segment;
    else if (segment === "super") at = at.replace(/::\w+$/, "");
    else if (modules.has(`${at}::${segment}`)) at = `${at}::${segment}`;
    else if (segment !== "self") {
      const reexport = index > 0 && bindings(modules.get(at) ?? "").get(segment);
      return reexport ? resolve(modules, at, reexport) : at;
    }
  }
  return at;
}

/** Each `[importer, imported]` pair. A name that is only re-exported is no import. @param {Map<string, string>} modules */
export function imports(modules) {
  return [...modules].flatMap(([module, code]) => {
    const body = code.replace(USE, "").replace(/\bmod \w+;/g, "");
    const words = new Set(body.match(/\w+/g));
    const reexported = bindings((code.match(USE) ?? []).filter((line) => line.startsWith("pub")).join("\n"));
    const used = [...bindings(code)].filter(([name]) => words.has(name) || !reexported.has(name));
    const paths = [...used.map(([, path]) => path), ...(body.match(/\b\w+(?:::\w+)+/g) ?? [])];
    const imported = new Set(paths.map((path) => resolve(modules, module, path)));
    return [...imported].filter((other) => other !== module).map((other) => [module, other]);
  });
}

/**
 * The circles among siblings, each as `a -> b -> a`. A folder counts as one sibling, and so does its parent's own file.
 * @param {string[][]} pairs
 */
export function circles(pairs) {
  /** @type {Map<string, Set<string>>} */
  const edges = new Map();
  for (const pair of pairs) {
    const [from, to] = pair.map((module) => [...module.split("::"), "mod.rs"]);
    const depth = from.findIndex((segment, index) => segment !== to[index]);
    const [sibling, other] = [from, to].map((segments) => segments.slice(1, depth + 1).join("/"));
    edges.set(sibling, (edges.get(sibling) ?? new Set()).add(other));
  }
  const [found, visited] = [/** @type {string[]} */ ([]), new Set()];
  /** @param {string} node @param {string[]} trail */
  const visit = (node, trail) => {
    if (trail.includes(node)) found.push([...trail.slice(trail.indexOf(node)), node].join(" -> "));
    if (visited.has(node)) return;
    visited.add(node);
    for (const next of edges.get(node) ?? []) visit(next, [...trail, node]);
  };
  for (const node of edges.keys()) visit(node, []);
  return found;
}
