import { Dust } from './effects/dust.ts';
import { effectsLayer } from './effects/effects-layer.ts';
import { lightLayer } from './effects/light-layer.ts';
import { blastLayer } from './features/blasting/blast-layer.ts';
import { patternLayer } from './features/blasting/pattern-layer.ts';
import { DeckLayer } from './features/camp/deck-layer.ts';
import { roomLabelLayer } from './features/camp/room-label-layer.ts';
import { roomLayer } from './features/camp/room-layer.ts';
import { agentLayer } from './features/crew/agent-layer.ts';
import { flagLayer } from './features/crew/flag-layer.ts';
import { blockedWorkLayer } from './features/doctor/blocked-work-layer.ts';
import { overlayLayer } from './features/doctor/overlay-layer.ts';
import { BenchVeilLayer } from './features/land/bench-veil-layer.ts';
import { SliceLayer } from './features/land/slice-layer.ts';
import { pictureLayer } from './features/picture/picture-layer.ts';
import { planGhostLayer } from './features/plans/plan-ghost-layer.ts';
import { planLayer } from './features/plans/plan-layer.ts';
import { badgeLayer } from './features/plant/badge-layer.ts';
import { conveyorGhostLayer } from './features/plant/conveyor-ghost-layer.ts';
import { ConveyorLayer } from './features/plant/conveyor-layer.ts';
import { machineLayer } from './features/plant/machine-layer.ts';
import { outletLayer } from './features/plant/outlet-layer.ts';
import { portLayer } from './features/plant/port-layer.ts';
import { coreLayer } from './features/prospecting/core-layer.ts';
import { roadworkLayer } from './features/ramps/roadwork-layer.ts';
import { ReachLayer } from './features/routes/reach-layer.ts';
import { routeLayer } from './features/routes/route-layer.ts';
import { areaLayer } from './features/story/area-layer.ts';
import { heatLayer } from './features/traffic/heat-layer.ts';
import { zoneLayer } from './features/traffic/zone-layer.ts';
import { boltLayer } from './features/walls/bolt-layer.ts';
import { crackLayer } from './features/walls/crack-layer.ts';
import { riskLayer } from './features/walls/risk-layer.ts';
import { slipLayer } from './features/walls/slip-layer.ts';
import { StrainLayer } from './features/walls/strain-layer.ts';
import { ghostLayer } from './ghost-layer.ts';
import type { Layer, Stage } from './layer.ts';
import { gridLayer } from './terrain/grid-layer.ts';
import { scrubLayer } from './terrain/scrub-layer.ts';
import { TerrainLayer } from './terrain/terrain-layer.ts';

/** All the parts of the picture, in the order in which they are brought up to date. */
export function makeLayers(stage: Stage): Layer[] {
  const dust = new Dust(stage);
  const rooms = roomLayer(stage);
  const lit = [
    planLayer(stage),
    patternLayer(stage),
    roadworkLayer(stage),
    flagLayer(stage),
    rooms,
    new DeckLayer(stage, rooms),
    roomLabelLayer(stage),
    outletLayer(stage),
    machineLayer(stage, dust),
    new ConveyorLayer(stage),
    agentLayer(stage, dust),
  ];
  return [
    new TerrainLayer(stage),
    scrubLayer(stage),
    gridLayer(stage),
    boltLayer(stage),
    new SliceLayer(stage),
    new ReachLayer(stage),
    heatLayer(stage),
    new StrainLayer(stage),
    ...lit,
    zoneLayer(stage),
    areaLayer(stage),
    coreLayer(stage),
    crackLayer(stage, dust),
    blockedWorkLayer(stage),
    dust,
    effectsLayer(stage, dust),
    blastLayer(stage, dust),
    slipLayer(stage, dust),
    lightLayer(stage, lit),
    new BenchVeilLayer(stage),
    badgeLayer(stage),
    routeLayer(stage),
    overlayLayer(stage),
    planGhostLayer(stage),
    conveyorGhostLayer(stage),
    portLayer(stage),
    riskLayer(stage),
    ghostLayer(stage),
    pictureLayer(stage),
  ];
}
