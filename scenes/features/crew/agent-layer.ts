import { type Agent, BERTHED } from '../../../src/core/state/world.ts';
import type { Dust } from '../../effects/dust.ts';
import type { Layer, Stage } from '../../layer.ts';
import { AgentView } from './agent-view.ts';

/** Only those on the screen have sprites. One that comes into sight is drawn where it really is. */
export function agentLayer(stage: Stage, dust: Dust): Layer {
  const views = new Map<Agent, AgentView>();
  return {
    draw(frame) {
      const { mine, clock } = stage.play;
      const isInCab = ({ person }: Agent): boolean =>
        Boolean(person?.berth?.machine) && person?.berth?.climb === BERTHED;
      const present = new Set(mine.world.agents.filter((agent) => clock.isInSight(agent) && !isInCab(agent)));
      for (const [agent, view] of views) {
        if (present.has(agent) && view.kind === agent.kind) continue;
        view.destroy();
        views.delete(agent);
      }
      for (const agent of present) {
        if (!views.has(agent)) views.set(agent, new AgentView(stage, dust, agent));
        views.get(agent)?.draw(frame);
      }
    },
    shine(light) {
      for (const view of views.values()) view.shine(light);
    },
  };
}
