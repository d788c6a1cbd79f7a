import { Refusal } from '../../base/refusal.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { setting } from '../../commands/undo.ts';
import { halt } from '../../traffic/trips.ts';
import { needAgent } from '../crew/orders.ts';

export const assign = defineOrder({
  name: 'assign',
  needs: 'nothing',
  summary: 'Ties a hauler to one digger, or with no digger, leaves it free to serve any.',
  params: { id: param.id, digger: param.optional(param.id) },
  plan(mine, { id, digger: wanted }) {
    const [hauler, digger] = [
      needAgent(mine, id),
      wanted === undefined ? undefined : needAgent(mine, wanted),
    ];
    const wrong =
      mine.kindOf(hauler).role !== 'hauler'
        ? hauler
        : digger && mine.kindOf(digger).role !== 'digger' && digger;
    if (wrong)
      throw new Refusal(
        'bad_argument',
        `${mine.nameOf(wrong)} is not a ${wrong === hauler ? 'hauler' : 'digger'}.`,
      );
    return { cost: 0, hauler, digger };
  },
  apply(mine, { hauler, digger }) {
    const tie = (id: number | null): void => {
      // Either may have gone by the time that this is undone.
      hauler.tiedTo = mine.roster.get(id ?? 0)?.id ?? null;
      if (hauler.tiedTo && hauler.task?.kind === 'collect' && hauler.task.digger !== id)
        halt(mine, Object.assign(hauler, { task: null }));
    };
    return {
      message: `${mine.nameOf(hauler)} serves ${digger ? mine.nameOf(digger) : 'any digger'}.`,
      reversal: setting(`${digger ? 'tying' : 'untying'} the hauler`, digger?.id ?? null, hauler.tiedTo, tie),
    };
  },
});
