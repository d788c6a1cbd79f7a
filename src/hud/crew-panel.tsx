import type { VNode } from 'preact';
import { switchForeman } from '../core/crew/foreman.ts';
import { planOf } from '../core/geometry/plane.ts';
import { hire } from '../core/orders/crew.ts';
import { dollars } from '../core/state/refusal.ts';
import type { Agent } from '../core/state/world.ts';
import type { Play } from '../tools/play.ts';
import { rallyTool } from '../tools/plot-tools.ts';
import { Card } from './controls.tsx';
import { activityOf } from './describe.ts';

const PICTURES = import.meta.glob<string>('../../assets/art/{hauler,digger,rig,shotfirer,builder}-*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});
/** The roster is a way to find someone, not a payroll. */
const MOST_LISTED = 40;

function pictureOf(kind: string): string | undefined {
  return Object.entries(PICTURES).find(([path]) => path.includes(`/${kind}`))?.[1];
}

export function CrewPanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const { mine } = play;
  const { options, foreman } = mine.world;
  const find = (agent: Agent): void => {
    play.emit({ kind: 'look', at: planOf(agent.at) });
    play.select(agent.id);
  };
  return (
    <Card title="Crew" kind="crew" onClose={onClose}>
      <div class="scroll">
        {Object.entries(mine.content.crew).map(([kind, { name, price, body, capacity }]) => (
          <div key={kind} class="line">
            <img src={pictureOf(kind)} alt="" />
            <span>
              {name}
              <small>
                {mine.content.rules.bodies[body].name}
                {capacity > 0 && `, ${capacity} m³`} · have{' '}
                {mine.world.agents.filter((agent) => agent.kind === kind).length}
              </small>
            </span>
            <button
              type="button"
              aria-label={`Hire ${name}`}
              disabled={price > mine.world.cash}
              onClick={() => play.give(hire, { kind })}
            >
              {dollars(price)}
            </button>
          </div>
        ))}
        <div class="row">
          <button type="button" onClick={() => play.use(rallyTool())}>
            Move the rally flag
          </button>
          {options.progression && (
            <button
              type="button"
              aria-pressed={foreman.on}
              onClick={() => play.give(switchForeman, { state: foreman.on ? 'off' : 'on' })}
            >
              Foreman {foreman.on ? 'on' : 'off'}
            </button>
          )}
        </div>
        <small>{foreman.note}</small>
        {mine.world.agents.slice(0, MOST_LISTED).map((agent) => (
          <button key={agent.id} type="button" class="roster" onClick={() => find(agent)}>
            {mine.nameOf(agent)} <small>{activityOf(agent)}</small>
          </button>
        ))}
      </div>
    </Card>
  );
}
