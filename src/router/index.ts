// The entry of `switchback/router`. docs/router.md is its manual.

export { Router } from './router.ts';
export type {
  Area,
  Deck,
  Lift,
  MapData,
  Mover,
  NoRoute,
  Place,
  Route,
  RoutePoint,
  RouteRequest,
  Rows,
  Side,
  Stairs,
  Structure,
} from './types.ts';
