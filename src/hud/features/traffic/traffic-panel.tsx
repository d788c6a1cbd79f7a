import { Crosshair } from 'lucide-preact';
import type { VNode } from 'preact';
import { grouped, percent } from '../../../core/base/wording.ts';
import { type Flow, LINKS, type Link, SETTLING } from '../../../core/doctor/flow.ts';
import { rectAt } from '../../../core/geometry/plane.ts';
import { ZoneTool } from '../../../tools/features/traffic/zone-tool.ts';
import type { Play } from '../../../tools/play/play.ts';
import type { App } from '../../app.ts';
import { Card } from '../../controls/controls.tsx';
import { tip } from '../../controls/tooltips.ts';
import { Marker } from '../../map/marker.tsx';
import { Offers } from '../doctor/fix-button.tsx';
import { PlantFlow } from '../plant/plant-flow.tsx';

const NAMES: Record<Link, string> = {
  drilling: 'Drill',
  loading: 'Load',
  hauling: 'Haul',
  road: 'Road',
  outlet: 'Outlet',
};
const ABOUT: Record<Link, string> = {
  drilling: 'How busy the rigs and shotfirers are',
  loading: 'How busy the diggers are',
  hauling: 'How busy the haulers are',
  road: 'How full the busiest ramp is',
  outlet: 'How full the busiest crusher, hopper or tip is',
};
const LIMITS: Record<Flow['limit'], string> = {
  drilling: 'Drilling',
  loading: 'Loading',
  hauling: 'Hauling',
  road: 'The road',
  outlet: 'The outlet',
  crew: 'The crew',
  none: 'Nothing',
};
const BY_ROLE = { rig: 'drilling', shotfirer: 'drilling', digger: 'loading', hauler: 'hauling' };

function Chain({ flow: { busy, limit, role } }: { flow: Flow }): VNode {
  const limiting = limit === 'crew' && role ? BY_ROLE[role] : limit;
  return (
    <ol class="chain" aria-label="How busy each link is">
      {LINKS.map((link) => (
        <li key={link} class={link === limiting ? 'limiting' : undefined} {...tip(ABOUT[link])}>
          <i style={{ height: percent(busy[link]) }} />
          <b>{percent(busy[link])}</b>
          <small>{NAMES[link]}</small>
        </li>
      ))}
    </ol>
  );
}

/** The chain from drill to outlet over the last few minutes, the link that limits it, and the cure. It goes with the heat map. */
export function TrafficPanel({ play }: { play: Play }): VNode {
  const { flow } = play.inspection;
  const { oreRate, wasteRate, limit, reason, at, isSettling, offers } = flow;
  return (
    <Card title="Traffic" kind="traffic" onClose={() => play.showViews({})}>
      <div class="scroll">
        <p data-testid="rates">
          <b>{grouped(oreRate)} t</b> of ore and <b>{grouped(wasteRate)} t</b> of waste a minute
        </p>
        <Chain flow={flow} />
        <button
          type="button"
          class="alert"
          data-testid="limit"
          disabled={!at}
          {...tip('Show me')}
          onClick={() => at && play.emit({ kind: 'look', at })}
        >
          <span>
            {limit !== 'none' && <b>{LIMITS[limit]} is the limit. </b>}
            {play.plain(reason)}
          </span>
          {at && <Crosshair size={18} />}
        </button>
        {isSettling && <small>{SETTLING}</small>}
        <Offers play={play} offers={offers} />
        <PlantFlow play={play} plant={flow.plant} />
        <div class="row">
          <button type="button" onClick={() => play.hand.use(new ZoneTool())}>
            Mark a zone
          </button>
          <small class="legend">
            <i class="reached" /> Light <i class="busy" /> Busy <i class="queue" /> Held up
          </small>
        </div>
      </div>
    </Card>
  );
}

/** Rings the limiting link on the map. */
export function LimitMarker({ app: { camera, play } }: { app: App }): VNode | null {
  const { at, limit } = play.inspection.flow;
  if (!at) return null;
  return (
    <Marker camera={camera} rect={rectAt([at[0] + 0.5, at[1] + 0.5], 0)} kind="limit">
      <b>{LIMITS[limit]} is the limit</b>
    </Marker>
  );
}
