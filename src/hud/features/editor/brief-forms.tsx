import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { clockText, dollars } from '../../../core/base/wording.ts';
import type { Order } from '../../../core/commands/order.ts';
import { contractText } from '../../../core/features/economy/contracts.ts';
import { goalText } from '../../../core/features/economy/goals.ts';
import { contract, goal, hint, level, star } from '../../../core/features/editor/briefing.ts';
import { type Goal, MOST_IN_BRIEF } from '../../../core/state/brief.ts';
import { oresIn } from '../../../core/terrain/rock.ts';
import { ReachGoalTool } from '../../../tools/features/editor/spot-tools.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { App } from '../../app.ts';
import { fieldsOf, IconButton } from '../../controls/controls.tsx';
import type { Figure } from './figures.ts';
import { giveFigures } from './figures.ts';
import { GOAL_KINDS } from './goal-kinds.ts';
import { SettingField } from './setting-field.tsx';

// The editor's pages on what a level asks of its player.

function Listed({ play, order, texts }: { play: Play; order: Order; texts: string[] }): VNode {
  return (
    <>
      {texts.map((text, n) => (
        <div key={`${n} ${text}`} class="line">
          <span>{text}</span>
          <IconButton
            icon={Trash2}
            label={`Remove ${order.name} ${n + 1}`}
            onClick={() => play.give(order, { remove: n + 1 })}
          />
        </div>
      ))}
    </>
  );
}

function GoalForm({ play, order, goals }: { play: Play; order: Order; goals: readonly Goal[] }): VNode {
  const kinds = (Object.keys(GOAL_KINDS) as Goal['kind'][]).filter((each) => each in order.params);
  const [kind, setKind] = useState(kinds[0]);
  const add = (event: Event): void => {
    const { amount } = fieldsOf(event);
    if (kind === 'reach') play.hand.use(new ReachGoalTool(play.decks, order));
    else giveFigures(play, order, [[kind, 'The amount', amount]]);
  };
  return (
    <>
      <Listed play={play} order={order} texts={goals.map((each) => goalText(play.mine, each))} />
      <form class="row tight" onSubmit={add}>
        <select
          aria-label={`Kind of ${order.name}`}
          value={kind}
          onChange={({ currentTarget }) => setKind(currentTarget.value as Goal['kind'])}
        >
          {kinds.map((each) => (
            <option key={each} value={each}>
              {GOAL_KINDS[each][0]}
            </option>
          ))}
        </select>
        {kind !== 'reach' && (
          <input
            key={kind}
            name="amount"
            aria-label="Amount"
            type="number"
            step="any"
            defaultValue={GOAL_KINDS[kind][1]}
            required
          />
        )}
        <button type="submit">Add {order.name}</button>
      </form>
    </>
  );
}

export function Goals({ app: { play } }: { app: App }): VNode {
  return (
    <>
      <small>The level is won when all its goals are met and its contracts filled.</small>
      <GoalForm play={play} order={goal} goals={play.mine.world.brief.goals} />
    </>
  );
}

export function Stars({ app: { play } }: { app: App }): VNode {
  return (
    <>
      <small>Winning earns one star, and each of these another if it holds at that moment.</small>
      <GoalForm play={play} order={star} goals={play.mine.world.brief.stars} />
    </>
  );
}

export function Contracts({ app: { play } }: { app: App }): VNode {
  const { mine } = play;
  const { geology } = mine.content;
  const add = (event: Event): void => {
    const { tonnes, ore, due, reward } = fieldsOf(event);
    const figures: Figure[] = [
      ['tonnes', 'The tonnage', tonnes],
      ['due', 'The time due', due],
      ['reward', 'The bonus', reward],
    ];
    giveFigures(play, contract, figures, { ore: ore || undefined });
  };
  const figure = (name: string, label: string, usual: number): VNode => (
    <label class="number">
      {label}
      <input name={name} type="number" min={0} defaultValue={usual} required />
    </label>
  );
  const texts = mine.world.brief.contracts.map(
    (each) => `${contractText(mine, each)} by ${clockText(each.due)}, for ${dollars(each.reward)}`,
  );
  return (
    <>
      <Listed play={play} order={contract} texts={texts} />
      <form class="form" onSubmit={add}>
        <div class="row tight">
          {figure('tonnes', 'Tonnes', 500)}
          {figure('due', 'Due, s', 600)}
          {figure('reward', 'Bonus, $', 2000)}
        </div>
        <div class="row even">
          <select name="ore" aria-label="Ore wanted">
            <option value="">Any ore</option>
            {oresIn(geology).map((id) => (
              <option key={id} value={id}>
                {geology.rocks[id].name}
              </option>
            ))}
          </select>
          <button type="submit">Add contract</button>
        </div>
      </form>
    </>
  );
}

export function Words({ app: { play } }: { app: App }): VNode {
  const { about, hints } = play.mine.world.brief;
  const add = (event: Event): void => {
    if (play.give(hint, fieldsOf(event)).ok) (event.target as HTMLFormElement).reset();
  };
  return (
    <>
      <SettingField
        caption="About, for the opening card"
        value={about}
        maxLength={MOST_IN_BRIEF.characters}
        onSet={(text) => play.give(level, { about: text || ' ' })}
      />
      <Listed play={play} order={hint} texts={hints} />
      <form class="row tight" onSubmit={add}>
        <input
          name="text"
          aria-label="Hint"
          placeholder="Advice for the player"
          maxLength={MOST_IN_BRIEF.characters}
          required
        />
        <button type="submit">Add hint</button>
      </form>
    </>
  );
}
