import type { JSX } from "preact";
import type { Frame } from "../core/types.ts";
import { algo, Board, boardSize, PRINT, prose, search } from "../kit.ts";
import { FONT, serialise } from "../parts/pictures.ts";

export function Still({ scene }: { scene: Partial<Frame["scene"]> }): JSX.Element {
  return <Board n={search.peek().n} scene={scene} byRows={algo.peek().by_rows} palette={PRINT} />;
}

export function boardSvg({ scene }: Frame): string {
  const [width, height] = boardSize(algo.peek().by_rows);
  return serialise(
    <svg viewBox={`0 0 ${width} ${height}`} width={width} height={height} font-family={FONT}>
      <title>{prose(scene.say)}</title>
      <rect width={width} height={height} fill={PRINT.paper} />
      <Still scene={scene} />
    </svg>,
  );
}
