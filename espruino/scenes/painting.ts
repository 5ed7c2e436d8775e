import { paintSome, type Picture, rowsToPaint, showBackground, startPainting } from "../frame.ts";
import { enter, type Scene } from "../scanner.ts";

let next: Scene;

function painting(): number {
  paintSome();
  if (rowsToPaint > 0) return 0;
  showBackground();
  enter(next);
  return next();
}

/** Shows a picture, painted over a few slices, and then enters a scene. */
export function paintThen(picture: Picture, rowCount: number, scene: Scene): number {
  startPainting(picture, rowCount);
  next = scene;
  return enter(painting);
}
