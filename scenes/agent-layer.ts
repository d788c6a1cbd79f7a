import type { Agent } from '../src/core/state/world.ts';
import { AgentView } from './agent-view.ts';
import type { Layer, Stage } from './layer.ts';

export function agentLayer(stage: Stage): Layer {
  const views = new Map<Agent, AgentView>();
  return {
    draw({ gameMs }) {
      for (const agent of stage.play.mine.world.agents) {
        if (!views.has(agent)) views.set(agent, new AgentView(stage, agent));
        views.get(agent)?.draw(gameMs);
      }
    },
  };
}
