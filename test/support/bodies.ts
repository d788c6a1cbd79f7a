import { bodiesIn } from '../../src/core/state/bodies.ts';
import { SHIPPED_CONTENT } from '../../src/core/state/content.ts';

export const BODY_IDS = bodiesIn(SHIPPED_CONTENT);
