// JSON as people write it: with comments, trailing commas and keys in any letter case.
import { type Node, parse, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { z } from "zod";
import { UserError } from "./user-error.ts";

export type JsonPath = readonly PropertyKey[];

const PARSE_OPTIONS = { allowTrailingComma: true };

export function pathText(path: JsonPath): string {
  return path
    .map((step, at) => (typeof step === "number" ? `[${step}]` : `${at ? "." : ""}${String(step)}`))
    .join("");
}

function childOf(node: Node, step: PropertyKey): Node | undefined {
  if (typeof step === "number") return node.type === "array" ? node.children?.[step] : undefined;
  const isNamed = (property: Node): boolean =>
    String(property.children?.[0].value).toLowerCase() === String(step).toLowerCase();
  return node.type === "object" ? node.children?.findLast(isNamed)?.children?.[1] : undefined;
}

export class JsonText {
  constructor(
    readonly fileName: string,
    private readonly text: string,
  ) {}

  private placeOf(offset: number): string {
    const lines = this.text.slice(0, offset).split("\n");
    return `${this.fileName}:${lines.length}:${lines[lines.length - 1].length + 1}`;
  }

  /** Points at the value, or at the nearest one around it that exists. */
  errorAt(path: JsonPath, cause: string, remedy: string): UserError {
    let node = parseTree(this.text, [], PARSE_OPTIONS);
    for (const step of path) node = node && (childOf(node, step) ?? { ...node, children: [] });
    return new UserError(
      `${this.placeOf(node?.offset ?? 0)}: ${pathText(path) || "the file"}: ${cause}`,
      remedy,
    );
  }

  /** Keys that match one of `knownKeys` in all but letter case come back in its spelling. */
  read(knownKeys: string[]): unknown {
    const spellings = new Map(knownKeys.map((key) => [key.toLowerCase(), key]));
    const respelt = (value: unknown): unknown => {
      if (typeof value !== "object" || value === null) return value;
      if (Array.isArray(value)) return value.map(respelt);
      return Object.fromEntries(
        Object.entries(value).map(([key, inner]) => [
          spellings.get(key.toLowerCase()) ?? key,
          respelt(inner),
        ]),
      );
    };
    const errors: ParseError[] = [];
    try {
      const value = respelt(parse(this.text, errors, PARSE_OPTIONS));
      if (errors.length === 0) return value;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      throw new UserError(
        `${this.fileName}: the brackets are nested too deeply.`,
        "Check that this is the right file.",
      );
    }
    const reason = printParseErrorCode(errors[0].error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new UserError(
      `${this.placeOf(errors[0].offset)}: this is not JSON: ${reason}.`,
      "Look there for a missing comma, bracket or straight double quote, and save the file as UTF-8.",
    );
  }

  /** `value` lies at `path` in the file. */
  check<T>(schema: z.ZodType<T>, value: unknown, path: JsonPath, remedy: string): T {
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    const [issue] = result.error.issues;
    throw this.errorAt([...path, ...issue.path], issue.message, remedy);
  }
}
