import { causeOf } from '../../../core/base/causes.ts';
import type { Order } from '../../../core/commands/order.ts';
import type { Play } from '../../../tools/play/play.ts';

/** A figure from a form: the order's parameter for it, its name in the form, and what was typed. */
export type Figure = [key: string, name: string, typed: string];

/** Gives an order with the figures of a form. One that is out of range is refused by its name in the form. */
export function giveFigures(
  play: Play,
  order: Order,
  figures: readonly Figure[],
  others: Record<string, unknown> = {},
): void {
  for (const [key, name, typed] of figures) {
    const { error } = order.params[key].schema.safeParse(Number(typed));
    if (!error) continue;
    play.emit({
      kind: 'replied',
      reply: { ok: false, code: 'bad_argument', message: `${name} ${causeOf(error)}.` },
    });
    return;
  }
  play.give(order, {
    ...others,
    ...Object.fromEntries(figures.map(([key, , typed]) => [key, Number(typed)])),
  });
}
