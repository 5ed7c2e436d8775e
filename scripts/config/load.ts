import { type Boards, BOARDS } from "../../shared/design/boards.ts";

export function loadBoards(): Promise<Boards> {
  return Promise.resolve(BOARDS);
}
