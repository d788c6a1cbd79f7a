import { defineFeature } from '../feature.ts';
import { stepFlow } from './log.ts';
import { flowNotices } from './notices.ts';

/** The chain from drill to outlet: how fast it runs, and which link holds it back. */
export const flowFeature = defineFeature({
  systems: [stepFlow],
  notices: flowNotices,
});
