import { defineOrder } from '../../src/core/commands/order.ts';
import * as param from '../../src/core/commands/params.ts';
import { earn } from '../../src/core/features/economy/contracts.ts';
import { defineFeature } from '../../src/core/features/feature.ts';
import { isAt, type Job, take } from '../../src/core/jobs/job.ts';
import { buildingSite } from '../../src/core/jobs/work-sites.ts';
import type { Mine } from '../../src/core/sim/mine.ts';
import type { BehaviourOf } from '../../src/core/sim/rulebook.ts';
import { idSchema } from '../../src/core/state/measures.ts';
import { type Agent, type Building, byId, needById } from '../../src/core/state/world.ts';

// The example in docs/architecture.md.

declare module '../../src/core/state/world.ts' {
  interface Tasks {
    tour: { lookout: number };
  }
}

function lookouts({ world, content }: Mine): Building[] {
  return world.buildings.filter(({ blueprint }) => content.blueprints[blueprint].behaviour === 'lookout');
}

function sendGuide(mine: Mine, guide: Agent, lookout: Building): boolean {
  return take(mine, guide, { kind: 'tour', lookout: lookout.id }, buildingSite(lookout));
}

/** A role: a free guide walks to the first lookout in reach, and stays for as long as it stands. */
const touring: Job<'tour'> = {
  kind: 'tour',
  fields: { lookout: idSchema },
  roles: ['guide'],
  doing: ['Walking to a lookout', 'Showing visitors the pit'],
  seek: (mine, guide) => lookouts(mine).some((lookout) => sendGuide(mine, guide, lookout)),
  work: (mine, _guide, task) => byId(mine.world.buildings, task.lookout) !== undefined,
};

/** A building's behaviour: it earns $1 a tick while a guide is at it. */
const lookout: BehaviourOf<Mine> = {
  tick(mine, building) {
    if (mine.crew('guide').some((guide) => isAt(mine, guide, buildingSite(building)))) earn(mine, 1);
  },
};

/** A command: `post id:N to:N`. */
const post = defineOrder({
  name: 'post',
  summary: 'Sends a guide to a lookout.',
  needs: 'nothing',
  params: { id: param.id, to: param.id },
  plan: (mine, { id, to }) => ({
    cost: 0,
    guide: needById(mine.crew('guide'), id, 'guide'),
    place: needById(lookouts(mine), to, 'lookout'),
  }),
  apply: (mine, { guide, place }) => ({
    message: sendGuide(mine, guide, place) ? 'The guide is on the way.' : 'The guide cannot get there.',
  }),
});

export const toursFeature = defineFeature({ jobs: [touring], behaviours: { lookout }, orders: [post] });
