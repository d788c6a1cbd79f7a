import type { VNode } from 'preact';
import { bodyName } from '../../../core/decks/naming.ts';
import { cutOffTiers } from '../../../core/features/ramps/access.ts';
import type { Plan } from '../../../core/geometry/plane.ts';
import type { BodyId } from '../../../core/state/content.ts';
import { RampTool } from '../../../tools/features/ramps/ramp-tool.ts';
import type { Play } from '../../../tools/play/play.ts';

function suggestRoad(play: Play, at: Plan, tier: BodyId): void {
  const tool = new RampTool(play);
  tool.suggest(at, tier);
  play.hand.use(tool);
  play.hand.stage();
}

/** A button for each tier that has no way to a place. */
export function RoadSuggestions({ play, at }: { play: Play; at: Plan }): VNode {
  return (
    <>
      {cutOffTiers(play.mine, at).map((tier) => (
        <button key={tier} type="button" onClick={() => suggestRoad(play, at, tier)}>
          Suggest a road for {bodyName(play.mine.content, tier)}
        </button>
      ))}
    </>
  );
}
