import { board } from "../design/selected.ts";

const hasMenus = board.modern !== undefined;

// Stored records depend on these sizes. A change needs a new version and a migration.
export const SETTING_BYTES = hasMenus ? 24 : 0;
export const RESULT_LISTS = hasMenus ? 4 : 1;
export const RESULTS_PER_LIST = hasMenus ? 5 : 1;
