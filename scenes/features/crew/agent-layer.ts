import type { Agent } from '../../../src/core/state/world.ts';
import { Crowd } from '../../../src/tools/features/crew/crowd.ts';
import type { Dust } from '../../effects/dust.ts';
import type { Layer, Stage } from '../../layer.ts';
import { AgentView } from './agent-view.ts';
import { CrewArt } from './crew-art.ts';

/** Only those on the screen are followed. One that comes into sight is drawn where it really is. */
export function agentLayer(stage: Stage, dust: Dust): Layer {
  const art = new CrewArt(stage);
  const crowd = new Crowd();
  /** In the world's order. */
  let shown: AgentView[] = [];
  return {
    draw(frame) {
      const { mine, clock } = stage.play;
      const before = shown;
      let next = 0;
      let byAgent: Map<Agent, AgentView> | undefined;
      const lastViewOf = (agent: Agent): AgentView | undefined => {
        // Nearly always, the same are in sight as in the last frame.
        if (before[next]?.agent === agent) return before[next++];
        byAgent ??= new Map(before.map((view) => [view.agent, view]));
        return byAgent.get(agent);
      };
      shown = [];
      for (const agent of crowd.of(mine)) {
        if (!clock.isInSight(agent)) continue;
        const last = lastViewOf(agent);
        shown.push(last?.kind === agent.kind ? last : new AgentView(stage, dust, art, agent));
      }
      // At one height, every shadow lies under every body, and a digger's arm goes over its hauler.
      for (const view of shown) {
        view.follow(frame);
        view.drawShadow();
        view.drawBadge();
      }
      for (const view of shown) view.drawBody();
      for (const view of shown) view.drawWorks();
    },
    shine(light) {
      for (const view of shown) view.shine(light);
    },
  };
}
