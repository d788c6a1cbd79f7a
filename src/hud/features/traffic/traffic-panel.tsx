import type { VNode } from 'preact';
import { counted } from '../../../core/base/refusal.ts';
import { CYCLE_PARTS, trafficOf } from '../../../core/features/traffic/queries.ts';
import { byId } from '../../../core/state/world.ts';
import { ZoneTool } from '../../../tools/features/traffic/zone-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';

const PART_NAMES = { load: 'Load', haul: 'Haul', queue: 'Queue', dump: 'Dump' };
const RAMPS_LISTED = 3;

/** Where the haulers' time goes, and the ramps at which widening would pay. It goes with the heat map. */
export function TrafficPanel({ play }: { play: Play }): VNode {
  const { world } = play.mine;
  const { loads, cycle, ramps } = trafficOf(play.mine);
  const total = CYCLE_PARTS.reduce((sum, part) => sum + cycle[part], 0);
  const show = (id: number): void => {
    play.emit({ kind: 'look', at: byId(world.ramps, id)?.shape.path[0] ?? world.rally });
    play.inspection.select(id);
  };
  return (
    <Card title="Traffic" kind="traffic" onClose={() => play.showViews({})}>
      <div class="scroll">
        <p class="legend">
          <small>
            <i class="reached" /> Light <i class="busy" /> Busy <i class="queue" /> Held up
          </small>
        </p>
        <p data-testid="cycle">
          {loads === 0
            ? 'No load has been tipped yet.'
            : `A round takes ${Math.round(total)} s, over ${counted(loads, 'load')}.`}
        </p>
        {loads > 0 && (
          <>
            <div class="cycle">
              {CYCLE_PARTS.map((part) => (
                <i key={part} class={part} style={{ flex: cycle[part] }} />
              ))}
            </div>
            <p class="legend">
              <small>
                {CYCLE_PARTS.map((part) => (
                  <span key={part}>
                    <i class={part} /> {PART_NAMES[part]} {Math.round(cycle[part])} s
                  </span>
                ))}
              </small>
            </p>
          </>
        )}
        {ramps
          .filter(({ queued }) => queued >= 1)
          .slice(0, RAMPS_LISTED)
          .map(({ id, width, queued }) => (
            <button key={id} type="button" class="roster" onClick={() => show(id)}>
              Ramp {id}, {width} m wide <small>{Math.round(queued)} s of waiting</small>
            </button>
          ))}
        <div class="row">
          <button type="button" onClick={() => play.hand.use(new ZoneTool())}>
            Mark a zone
          </button>
          <small>Priority, or keep out</small>
        </div>
      </div>
    </Card>
  );
}
