import type { Order } from './order.ts';

/** An order with its arguments, not yet given. */
export interface Call {
  order: Order;
  args: Record<string, unknown>;
}

function written(value: unknown): string {
  if (Array.isArray(value)) return value.map(written).join(Array.isArray(value[0]) ? ';' : ',');
  return typeof value === 'string' && /[\s#:;,=]/.test(value) ? `"${value}"` : String(value);
}

/** The console line that gives it. */
export function lineOf({ order: { name, params }, args }: Call): string {
  const words = Object.entries(params).flatMap(([key, { form, bare }]) => {
    const value = args[key];
    if (value === undefined || value === false) return [];
    return form === 'flag' ? key : bare ? written(value) : `${key}:${written(value)}`;
  });
  return [name, ...words].join(' ');
}
