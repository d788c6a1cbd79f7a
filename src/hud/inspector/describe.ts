import type { Mine } from '../../core/sim/mine.ts';
import { unitOf } from '../../tools/features/plant/picking.ts';
import type { Subject } from '../../tools/play/selection.ts';
import { describePattern, patternOffers } from '../features/blasting/inspector.ts';
import { describePiece } from '../features/camp/inspector.ts';
import { crewOffers, describeAgent } from '../features/crew/inspector.ts';
import { tieOffers } from '../features/haulage/inspector.ts';
import { describeCell } from '../features/land/inspector.ts';
import { describePit, pitOffers } from '../features/pits/inspector.ts';
import { describeBuilding, describeUnit } from '../features/plant/inspector.ts';
import { describeRamp, rampOffers } from '../features/ramps/inspector.ts';
import { describeTip, tipOffers } from '../features/tips/inspector.ts';
import { describeZone, zoneOffers } from '../features/traffic/inspector.ts';
import { describeCrack } from '../features/walls/inspector.ts';
import type { Description, Offer } from './description.ts';

/** The rows and offers for whatever is selected, from the feature that it belongs to. */
export function describeSubject(mine: Mine, subject: Subject): Description & { offers?: Offer[] } {
  switch (subject.kind) {
    case 'cell':
      return describeCell(mine, subject.at);
    case 'agent':
      return {
        ...describeAgent(mine, subject.agent),
        offers: [...tieOffers(mine, subject.agent), ...crewOffers(mine, subject.agent)],
      };
    case 'zone':
      return { ...describeZone(subject.zone), offers: zoneOffers(subject.zone) };
    case 'building':
      return describeBuilding(mine, subject.building);
    case 'piece': {
      const unit = unitOf(mine, subject.piece);
      return unit ? describeUnit(mine, unit) : describePiece(mine, subject.piece);
    }
    case 'pattern':
      return { ...describePattern(subject.pattern), offers: patternOffers(subject.pattern) };
    case 'pit':
      return { ...describePit(mine, subject.pit), offers: pitOffers(subject.pit) };
    case 'tip':
      return { ...describeTip(mine, subject.tip), offers: tipOffers(subject.tip) };
    case 'crack':
      return describeCrack(mine, subject.crack);
    case 'ramp':
      return { ...describeRamp(mine, subject.ramp), offers: rampOffers(mine, subject.ramp) };
  }
}
