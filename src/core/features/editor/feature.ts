import { defineFeature } from '../feature.ts';
import { allow, contract, goal, hint, level, spawn, star } from './briefing.ts';
import { copyKind, dropContent, listCarried } from './carrying.ts';
import { drop, edit, play, send } from './modes.ts';
import { land, paint, sculpt, terrain } from './sculpting.ts';
import { listTunables, tune } from './tuning.ts';

/** A designer's orders, and going between a level and its play. */
export const editorFeature = defineFeature({
  orders: [
    edit,
    play,
    drop,
    send,
    terrain,
    sculpt,
    paint,
    land,
    spawn,
    level,
    goal,
    contract,
    star,
    hint,
    allow,
    tune,
    copyKind,
    dropContent,
  ],
  queries: [listTunables, listCarried],
});
