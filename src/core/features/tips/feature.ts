import { defineFeature } from '../feature.ts';
import { tipNotices } from './notices.ts';
import { closeTip, tip } from './orders.ts';

/** Where waste goes under the full mining rules. Haulage brings the loads. */
export const tipsFeature = defineFeature({
  orders: [tip],
  notices: tipNotices,
  withdrawal: closeTip,
  isClearing: ({ world }) => world.tips.some(({ clearingTo }) => clearingTo > world.step),
});
