// Run with `npx tsx scripts/config/write-schema.ts` after a change to the schema or to a default.
import { writeFile } from "node:fs/promises";
import { format, resolveConfig } from "prettier";
import { projectPath } from "../paths.ts";
import { jsonSchema } from "./schema.ts";

const file = projectPath("blockfall.schema.json");
await writeFile(
  file,
  await format(JSON.stringify(jsonSchema()), { ...(await resolveConfig(file)), filepath: file }),
);
