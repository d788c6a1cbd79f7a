import type { VNode } from 'preact';
import { pathOf } from '../../../core/decks/conveyors.ts';
import { machineKind } from '../../../core/decks/machines.ts';
import { portsOf } from '../../../core/decks/ports.ts';
import { boundsOfPieces } from '../../../core/decks/shapes.ts';
import { grow, planOf, sizeOf } from '../../../core/geometry/plane.ts';
import type { Content } from '../../../core/state/content.ts';
import type { Piece } from '../../../core/state/world.ts';

function shapesOf(content: Content, piece: Piece): VNode {
  const { x0, y0 } = piece.rect;
  const [width, height] = sizeOf(piece.rect);
  if (piece.kind === 'conveyor')
    return (
      <polyline
        points={pathOf(piece).map(planOf).join(' ')}
        fill="none"
        stroke="#ffd23a"
        stroke-width="0.8"
      />
    );
  if (piece.kind !== 'machine') return <rect x={x0} y={y0} width={width} height={height} fill="#6d6860" />;
  return (
    <g stroke="#2a221c" stroke-width="0.12">
      <rect x={x0} y={y0} width={width} height={height} rx="0.25" fill={machineKind(content, piece).colour} />
      {portsOf(content, piece).map(({ is, at }) => (
        <circle
          key={`${at}`}
          cx={at[0] / 1000}
          cy={at[1] / 1000}
          r="0.35"
          fill={is === 'in' ? '#58d0ff' : '#ffd23a'}
        />
      ))}
    </g>
  );
}

/** A plan of some plant, for what has no picture. */
export function PlantSketch({ content, pieces }: { content: Content; pieces: readonly Piece[] }): VNode {
  const box = grow(boundsOfPieces(pieces), 0.5);
  return (
    <svg viewBox={[box.x0, box.y0, ...sizeOf(box)].join(' ')} aria-hidden="true">
      {pieces.toSorted((a, b) => a.z - b.z).map((piece) => shapesOf(content, piece))}
    </svg>
  );
}
