import type { Agent } from '../src/core/state/world.ts';
import { AgentView } from './agent-view.ts';
import type { Layer, Stage } from './layer.ts';

export function agentLayer(stage: Stage): Layer {
  const views = new Map<Agent, AgentView>();
  return {
    draw({ gameMs }) {
      const present = new Set(stage.play.mine.world.agents);
      for (const [agent, view] of views) {
        if (present.has(agent)) continue;
        view.destroy();
        views.delete(agent);
      }
      for (const agent of present) {
        if (!views.has(agent)) views.set(agent, new AgentView(stage, agent));
        views.get(agent)?.draw(gameMs);
      }
    },
  };
}
