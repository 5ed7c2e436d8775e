// TypeScript modules to one flat ES5 script. The entry's exports become its globals.
import { generate } from "astring";
import { transform } from "esbuild";
import type { Program } from "estree";
import { rollup } from "rollup";
import ts from "typescript";
import { bundle } from "../core/bundle.ts";
import type { SourceReader } from "../core/sources.ts";
import { inlineConstants } from "./constants.ts";
import { keepFunctionsInRam, shortenGlobals } from "./globals.ts";
import { inlineFunctions } from "./inline.ts";
import { checkEspruinoSupport } from "./support-check.ts";
import { parseModule } from "./syntax-tree.ts";
import { unrollLoops } from "./unroll.ts";

/** What supplies the functions that the core only declares. */
export interface Host {
  /** Modules that export them. */
  modules?: string[];
  /** Globals that exist when the script runs. */
  globals?: string[];
}

/** One ES module, known to use nothing that Espruino lacks. */
export async function joinModules(entry: string, readSource: SourceReader, host: Host = {}): Promise<string> {
  const code = await bundle(entry, readSource, {
    format: "esm",
    sourcemap: "inline",
    sourcesContent: false,
    inject: host.modules,
  });
  checkEspruinoSupport(code, host.globals ?? []);
  return code;
}

function rewritten(code: string, ...passes: ((program: Program) => void)[]): string {
  const program = parseModule(code);
  for (const pass of passes) pass(program);
  return generate(program);
}

async function simplified(code: string): Promise<string> {
  return (await transform(code, { minifySyntax: true, target: "es2015" })).code;
}

async function withoutDeadCode(code: string): Promise<{ script: string; exports: string[] }> {
  const build = await rollup({
    input: "bundle",
    plugins: [{ name: "bundle", resolveId: (id) => id, load: () => code }],
    treeshake: { propertyReadSideEffects: false, unknownGlobalSideEffects: false },
  });
  const [{ code: shaken, exports }] = (await build.generate({ format: "es" })).output;
  return { script: shaken.replace(/^export \{.*\};$/m, ""), exports };
}

function loweredToEs5(script: string): string {
  const compilerOptions = { target: ts.ScriptTarget.ES5, module: ts.ModuleKind.ESNext };
  return ts.transpileModule(script, { compilerOptions, fileName: "bundle.js" }).outputText;
}

/** With the names of the source, for the debugger. */
export async function readableScript(joined: string): Promise<string> {
  const { script } = await withoutDeadCode(joined);
  return loweredToEs5(script)
    .replaceAll("/* @__PURE__ */ ", "")
    .replace(/^( {4})+/gm, (indent) => " ".repeat(indent.length / 2));
}

/** Small and fast. `hotFunctions` get the quickest access to their globals. */
export async function releaseScript(joined: string, hotFunctions: string[] = []): Promise<string> {
  let code = await simplified(rewritten(joined, inlineConstants, unrollLoops));
  // The second round takes functions that only the first made into one expression.
  for (let round = 0; round < 2; round++) code = await simplified(rewritten(code, inlineFunctions));
  const { script, exports } = await withoutDeadCode(await simplified(rewritten(code, inlineConstants)));
  const es5 = rewritten(
    loweredToEs5(script),
    (program) => shortenGlobals(program, exports, hotFunctions),
    keepFunctionsInRam,
  );
  return (await transform(es5, { target: "es5", minify: true })).code;
}
