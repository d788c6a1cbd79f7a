import { type Agent, BERTHED } from '../../../src/core/state/world.ts';
import type { Dust } from '../../effects/dust.ts';
import type { Layer, Stage } from '../../layer.ts';
import { AgentView } from './agent-view.ts';
import { CrewArt } from './crew-art.ts';

function isInCab({ person }: Agent): boolean {
  return Boolean(person?.berth?.machine) && person?.berth?.climb === BERTHED;
}

/** Only those on the screen are followed. One that comes into sight is drawn where it really is. */
export function agentLayer(stage: Stage, dust: Dust): Layer {
  const art = new CrewArt(stage);
  const views = new WeakMap<Agent, { view: AgentView; shownIn: number }>();
  const shown: AgentView[] = [];
  let frames = 0;
  const viewOf = (agent: Agent): AgentView => {
    let known = views.get(agent);
    if (known?.shownIn !== frames - 1 || known.view.kind !== agent.kind) {
      known = { view: new AgentView(stage, dust, art, agent), shownIn: 0 };
      views.set(agent, known);
    }
    known.shownIn = frames;
    return known.view;
  };
  return {
    draw(frame) {
      const { mine, clock } = stage.play;
      frames++;
      shown.length = 0;
      for (const agent of mine.world.agents)
        if (!isInCab(agent) && clock.isInSight(agent)) shown.push(viewOf(agent));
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
