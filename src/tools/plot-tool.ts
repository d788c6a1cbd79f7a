import type { Order } from '../core/commands/order.ts';
import { cellOf, cover, type Plan, rectAt } from '../core/geometry/plane.ts';
import { ghostOf, type Tool } from './tool.ts';

/** A tool that gives one order at one square of a grid `size` metres a side. */
export function plotTool(order: Order, size: number, title: string, target: string): Tool {
  let at: Plan | undefined;
  return {
    id: order.name,
    title,
    hints: { mouse: `Click ${target}.`, touch: `Tap ${target}.` },
    point(_mine, place) {
      at = cellOf(place);
    },
    nudge(by) {
      at &&= [at[0] + by[0] * size, at[1] + by[1] * size];
    },
    ghost(mine) {
      const rect = at && cover(rectAt(at), size);
      return rect && ghostOf(mine, order, { at }, () => ({ rect, shape: { kind: 'plot' }, detail: '' }));
    },
  };
}
