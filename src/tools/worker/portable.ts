import { Refusal } from '../../core/base/refusal.ts';
import type { Order } from '../../core/commands/order.ts';
import { ORDERS } from '../../core/game/features.ts';

// What goes between threads is plain data. Answers also hold orders and refusals, which go by name and are made again.

type Fields = Record<string, unknown>;

/** A deep copy, with each object replaced by what `swap` returns for it, unless that is undefined. */
function swapped(value: unknown, swap: (value: Fields) => unknown): unknown {
  if (typeof value !== 'object' || value === null || ArrayBuffer.isView(value)) return value;
  if (Array.isArray(value)) return value.map((each) => swapped(each, swap));
  const other = swap(value as Fields);
  if (other !== undefined) return other;
  const copy: Fields = { ...value };
  for (const key of Object.keys(copy)) copy[key] = swapped(copy[key], swap);
  return copy;
}

export function packed(answer: unknown): unknown {
  return swapped(answer, (value) => {
    if (value instanceof Refusal)
      return { $refusal: [value.code, value.message, value.where, value.numbers] };
    if (typeof value.plan === 'function') return { $order: value.name };
    if (Object.getPrototypeOf(value) !== Object.prototype)
      throw new Error(`A job's answer must be plain data, and this holds a ${value.constructor?.name}.`);
    return undefined;
  });
}

export function unpacked(data: unknown): unknown {
  return swapped(data, ({ $refusal, $order }): Refusal | Order | undefined => {
    if ($refusal) return new Refusal(...($refusal as ConstructorParameters<typeof Refusal>));
    return $order ? ORDERS.find(({ name }) => name === $order) : undefined;
  });
}
