import { defineFeature } from '../feature.ts';
import { cancelPieces, demolish, lock, move, unlock, upgrade } from './alterations.ts';
import { building, readyPieces, stepRaising } from './building.ts';
import { hull } from './hull.ts';
import { copy, forget, paste } from './library.ts';
import { campNotices } from './notices.ts';
import { deckRamp, door, floor, lift, room, stairs, wall } from './pieces.ts';
import { place } from './place.ts';
import { DECK_QUERIES } from './queries.ts';
import { placeRow } from './rows.ts';

/** All that is built on the deck grid, and the builders who put it up. */
export const campFeature = defineFeature({
  orders: [
    floor,
    wall,
    door,
    room,
    stairs,
    deckRamp,
    lift,
    place,
    placeRow,
    move,
    upgrade,
    lock,
    unlock,
    demolish,
    copy,
    paste,
    forget,
    hull,
  ],
  queries: DECK_QUERIES,
  systems: [stepRaising],
  jobs: [building],
  turns: { builder: 4 },
  notices: campNotices,
  withdrawal: cancelPieces,
  isClearing: (mine) => readyPieces(mine).length > 0,
});
