import bigHole from '../../../assets/levels/big-hole.json';
import bigTrucks from '../../../assets/levels/big-trucks.json';
import causeway from '../../../assets/levels/causeway.json';
import deepSpiral from '../../../assets/levels/deep-spiral.json';
import firstPlan from '../../../assets/levels/first-plan.json';
import firstRamp from '../../../assets/levels/first-ramp.json';
import fullTip from '../../../assets/levels/full-tip.json';
import highCamp from '../../../assets/levels/high-camp.json';
import longBelt from '../../../assets/levels/long-belt.json';
import longCommute from '../../../assets/levels/long-commute.json';
import mountainside from '../../../assets/levels/mountainside.json';
import pitCrusher from '../../../assets/levels/pit-crusher.json';
import singleLane from '../../../assets/levels/single-lane.json';
import theMill from '../../../assets/levels/the-mill.json';
import tightClaim from '../../../assets/levels/tight-claim.json';
import tutorial from '../../../assets/levels/tutorial.json';
import weakWall from '../../../assets/levels/weak-wall.json';

/** The texts of the campaign's levels, by id. They are large, so a page fetches this file only when it needs one. */
export const SHIPPED_LEVELS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    tutorial,
    'first-ramp': firstRamp,
    'tight-claim': tightClaim,
    'big-trucks': bigTrucks,
    'single-lane': singleLane,
    causeway,
    'deep-spiral': deepSpiral,
    'weak-wall': weakWall,
    'first-plan': firstPlan,
    'full-tip': fullTip,
    'high-camp': highCamp,
    'long-commute': longCommute,
    mountainside,
    'long-belt': longBelt,
    'pit-crusher': pitCrusher,
    'the-mill': theMill,
    'big-hole': bigHole,
  }).map(([id, level]) => [id, JSON.stringify(level)]),
);
