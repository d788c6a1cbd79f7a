import {
  AlarmClock,
  Award,
  Circle,
  CircleCheck,
  CircleX,
  type LucideIcon,
  Package,
  Star,
  StarOff,
} from 'lucide-preact';
import type { VNode } from 'preact';
import type { Objective } from './objectives.ts';

const ICONS: Record<Objective['kind'], Record<Objective['state'], LucideIcon>> = {
  contract: { open: Package, met: CircleCheck, missed: CircleX },
  goal: { open: Circle, met: CircleCheck, missed: CircleX },
  star: { open: Star, met: Star, missed: StarOff },
  rank: { open: Award, met: Award, missed: Award },
};
const STATES = { open: 'Not yet met', met: 'Met', missed: 'Missed' };

export function ObjectiveLine({ kind, text, state, share, figure, note, isUrgent }: Objective): VNode {
  const Icon = ICONS[kind][state];
  return (
    <span class={`aim ${kind} ${state}`}>
      <Icon size={17} role="img" aria-label={STATES[state]} />
      <span>{text}</span>
      <small class={isUrgent ? 'figure bad' : 'figure'}>
        {isUrgent && <AlarmClock size={14} />}
        {figure}
      </small>
      {share !== undefined && (
        <span class="meter">
          <i style={{ width: `${(100 * share).toFixed(1)}%` }} />
        </span>
      )}
      {note && <small class="note">{note}</small>}
    </span>
  );
}

export function ObjectiveList({ objectives }: { objectives: readonly Objective[] }): VNode | null {
  if (objectives.length === 0) return null;
  return (
    <ul class="aims">
      {objectives.map((objective, n) => (
        <li key={n}>
          <ObjectiveLine {...objective} />
        </li>
      ))}
    </ul>
  );
}
