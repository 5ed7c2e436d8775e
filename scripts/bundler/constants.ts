import { generate } from "astring";
import type { Expression, Node, Program } from "estree";
import { walk } from "estree-walker";
import { runInThisContext } from "node:vm";
import { literal, moduleScope } from "./syntax-tree.ts";

function isConstant(node: Node): boolean {
  if (node.type === "UnaryExpression") return node.operator !== "void" && isConstant(node.argument);
  if (node.type === "BinaryExpression" || node.type === "LogicalExpression") {
    return isConstant(node.left) && isConstant(node.right);
  }
  return node.type === "Literal" && ["number", "boolean"].includes(typeof node.value);
}

function folded(node: Node): Expression | undefined {
  if (node.type === "Literal") return undefined;
  if (isConstant(node)) {
    const value = runInThisContext(generate(node)) as number | boolean;
    return typeof value === "boolean" || Number.isFinite(value) ? literal(value) : undefined;
  }
  // Unrolling leaves `y + 0` in indexes, where it cannot be a string.
  if (node.type !== "MemberExpression" || node.property.type !== "BinaryExpression") return undefined;
  const { left, operator, right } = node.property;
  return operator === "+" && right.type === "Literal" && right.value === 0
    ? { ...node, property: left }
    : undefined;
}

/** Replaces each top-level number or boolean that never changes by its value: a look-up costs time. */
export function inlineConstants(program: Program): void {
  const variables = moduleScope(program).variables.filter(
    ({ references }) => references.filter((reference) => reference.isWrite()).length === 1,
  );
  const declarators = new Map(
    variables.flatMap(({ defs, references }) =>
      references
        .filter((reference) => reference.isReadOnly())
        .map((reference): [Node, Node] => [reference.identifier as Node, defs[0].node as Node]),
    ),
  );
  walk(program, {
    leave(node, parent) {
      const declarator = parent?.type === "ExportSpecifier" ? undefined : declarators.get(node);
      const value = declarator?.type === "VariableDeclarator" ? declarator.init : undefined;
      const replacement = value && isConstant(value) ? structuredClone(value) : folded(node);
      if (replacement) this.replace(replacement);
    },
  });
}
