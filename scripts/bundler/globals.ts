// Espruino finds a global by walking the list of them, in the order of their creation.
import type { Identifier, Program, Statement } from "estree";
import { walk } from "estree-walker";
import { moduleScope } from "./syntax-tree.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_$";

/** Short, but nothing that a user would type at the console: `var i` there must not break the game. */
function shortName(index: number): string {
  return `${"$_"[Math.floor(index / LETTERS.length) % 2]}${LETTERS[index % LETTERS.length]}${Math.floor(index / LETTERS.length / 2) || ""}`;
}

/**
 * Gives the globals short names, and creates first those that `hotFunctions` use, in that order.
 * The names in `kept` stay.
 */
export function shortenGlobals(program: Program, kept: string[], hotFunctions: string[]): void {
  const scope = moduleScope(program);
  const usedBy = (name: string): string[] =>
    scope.childScopes
      .filter(({ block }) => block.type === "FunctionDeclaration" && block.id.name === name)
      .flatMap(({ through }) => through.flatMap(({ resolved }) => (resolved ? [resolved.name] : [])));
  const hot = new Set(hotFunctions.flatMap(usedBy));

  const newNames = new Map<string, string>();
  for (const { name, identifiers, references } of scope.variables) {
    const newName = kept.includes(name) ? name : shortName(newNames.size);
    newNames.set(name, newName);
    for (const node of [...identifiers, ...references.map(({ identifier }) => identifier)])
      node.name = newName;
  }
  if (hot.size === 0) return;
  const declarations = [...hot].map((name) => {
    const id: Identifier = { type: "Identifier", name: newNames.get(name) ?? name };
    return { type: "VariableDeclarator", id } as const;
  });
  program.body.unshift({ type: "VariableDeclaration", kind: "var", declarations });
}

/** Espruino tokenises a function that begins with "ram" once, instead of reading its text from flash each call. */
export function keepFunctionsInRam(program: Program): void {
  const directive: Statement = { type: "ExpressionStatement", expression: { type: "Literal", value: "ram" } };
  walk(program, {
    enter(node) {
      if (node.type === "FunctionDeclaration") node.body.body.unshift(directive);
    },
  });
}
