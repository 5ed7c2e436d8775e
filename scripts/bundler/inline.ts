// Puts one-expression functions in the place of their calls. Espruino builds a scope for every call,
// and each argument costs as much as a small expression.
import type { Expression, FunctionDeclaration, Node, Program } from "estree";
import { walk } from "estree-walker";
import { nodesIn, substituted, targetOf, variableNamesIn } from "./syntax-tree.ts";

/** Larger bodies are inlined only into a sole caller, so that the bundle does not grow. */
const SMALL_BODY_NODES = 12;

const isCall = (node: Node): boolean => node.type === "CallExpression" || node.type === "NewExpression";
const hasEffect = (node: Node): boolean => isCall(node) || targetOf(node) !== undefined;

function soleExpression({ body: { body } }: FunctionDeclaration): Expression | undefined {
  const [statement] = body;
  if (body.length !== 1) return undefined;
  if (statement.type === "ExpressionStatement") return statement.expression;
  return statement.type === "ReturnStatement" ? (statement.argument ?? undefined) : undefined;
}

function declaredNames(declaration: Node): Set<string> {
  const patterns = nodesIn(declaration).flatMap((node): Node[] => {
    if (node.type === "VariableDeclarator") return [node.id];
    if (node.type === "CatchClause") return node.param ? [node.param] : [];
    return "params" in node ? node.params : [];
  });
  return new Set(patterns.flatMap(variableNamesIn));
}

/** Whether the body could change a variable or an element before it has read all its parameters. */
function actsEarly(body: Expression): boolean {
  if (body.type === "AssignmentExpression") return [body.left, body.right].flatMap(nodesIn).some(hasEffect);
  return nodesIn(body).some(hasEffect);
}

/** Whether `argument` means the same wherever, and however often, the body reads it. */
function canMove(argument: Node, uses: number, body: Expression, callerLocals: Set<string>): boolean {
  const nodes = nodesIn(argument);
  if (
    argument.type === "SpreadElement" ||
    nodes.some((node) => hasEffect(node) || /Function/.test(node.type))
  )
    return false;
  if (uses > 1 && argument.type !== "Identifier" && argument.type !== "Literal") return false;
  if (!actsEarly(body)) return true;
  const readsElement = nodes.some((node) => node.type === "MemberExpression");
  return !readsElement && variableNamesIn(argument).every((name) => callerLocals.has(name));
}

function inlined(
  callee: FunctionDeclaration,
  args: Node[],
  callerLocals: Set<string>,
): Expression | undefined {
  const body = soleExpression(callee);
  const parameters = callee.params.map((parameter) =>
    parameter.type === "Identifier" ? parameter.name : "",
  );
  if (!body || args.length !== parameters.length || parameters.includes("")) return undefined;
  const names = variableNamesIn(body);
  const isObstacle = (node: Node): boolean => {
    const target = targetOf(node);
    return (
      /Function|This/.test(node.type) || (target?.type === "Identifier" && parameters.includes(target.name))
    );
  };
  const isCaptured = (name: string): boolean =>
    !parameters.includes(name) && (callerLocals.has(name) || name === callee.id.name || name === "arguments");
  const usesOf = (index: number): number => names.filter((name) => name === parameters[index]).length;
  if (nodesIn(body).some(isObstacle) || names.some(isCaptured)) return undefined;
  if (!args.every((argument, index) => canMove(argument, usesOf(index), body, callerLocals)))
    return undefined;
  return substituted(body, new Map(parameters.map((name, index) => [name, args[index] as Expression])));
}

export function inlineFunctions(program: Program): void {
  const functions = program.body.filter((node) => node.type === "FunctionDeclaration");
  const names = variableNamesIn(program);
  const isWorthIt = (callee: FunctionDeclaration): boolean =>
    nodesIn(soleExpression(callee) ?? callee).length <= SMALL_BODY_NODES ||
    (callee.params.length > 0 && names.filter((name) => name === callee.id.name).length === 2);
  const callees = new Map(functions.filter(isWorthIt).map((callee) => [callee.id.name, callee]));

  for (const caller of functions) {
    const locals = declaredNames(caller);
    walk(caller.body, {
      leave(node) {
        if (
          node.type !== "CallExpression" ||
          node.callee.type !== "Identifier" ||
          locals.has(node.callee.name)
        )
          return;
        const callee = callees.get(node.callee.name);
        const replacement = callee && inlined(callee, node.arguments, locals);
        if (replacement) this.replace(replacement);
      },
    });
  }
}
