import { defineFeature } from '../feature.ts';
import { grant, say } from './actions.ts';
import { area, when } from './orders.ts';
import { events } from './queries.ts';
import { stepStory } from './running.ts';
import { hasStageComing } from './stages.ts';
import { storyFault } from './validity.ts';

/** A level's events: named areas, and rules of the form "when this, do that". */
export const storyFeature = defineFeature({
  orders: [area, when, say, grant],
  queries: [events],
  systems: [stepStory],
  holdsWin: hasStageComing,
  faultIn: ({ pack, world }) => storyFault(pack, world),
});
