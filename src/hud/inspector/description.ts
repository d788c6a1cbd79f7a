import type { Order } from '../../core/commands/order.ts';
import { toMetres } from '../../core/geometry/plane.ts';

export interface Description {
  title: string;
  rows: [label: string, value: string, swatch?: string][];
  /** How far it has got, from 0 to 1. */
  progress?: number;
}

/** An order that the inspector has a button for. */
export type Offer = [label: string, order: Order, args: Record<string, unknown>];

export function metres(mm: number): string {
  return `${toMetres(mm).toFixed(1).replace('-', '−')} m`;
}
