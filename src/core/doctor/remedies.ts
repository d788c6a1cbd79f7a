import { attempt, Refusal } from '../base/refusal.ts';
import { cancel } from '../commands/cancel.ts';
import { planFor } from '../commands/order.ts';
import { unlock } from '../features/camp/alterations.ts';
import { tow } from '../features/crew/orders.ts';
import { oneWay, regradeRamp } from '../features/ramps/rework.ts';
import { bolt } from '../features/walls/bolting.ts';
import { boundsOfCells } from '../features/walls/slip.ts';
import { cornersOf, planOf, toMetres } from '../geometry/plane.ts';
import { parkingSpot } from '../jobs/parking.ts';
import { usesDecks } from '../routing/body.ts';
import { byId } from '../state/world.ts';
import { crossings } from './conveyor-remedies.ts';
import { bridges, clearances, climbs, doors } from './deck-remedies.ts';
import { claimOf, continuations, levelling, reworks, roads } from './ground-remedies.ts';
import { bodyRect } from './hindrance.ts';
import { type Blockage, inTurn, type Remedies, remedy } from './remedy.ts';

/** Metres from the flag at which other places to tow to are looked for. */
const LAY_BY = 10;

function* tows({ mine, obstacle }: Blockage): Remedies {
  const vehicle = mine.roster.get(obstacle.main.id ?? 0);
  if (!vehicle) return;
  const [x, y] = planOf(vehicle.at);
  const label = `Tow ${mine.nameOf(vehicle)}`;
  const network = mine.networkOf(vehicle);
  const spots = [
    [-1, -1],
    [1, 1],
    [1, -1],
    [-1, 1],
  ].map(([dx, dy]) => parkingSpot(mine, network, vehicle, [x + dx * LAY_BY, y + dy * LAY_BY]));
  yield remedy(label, tow, { id: vehicle.id });
  for (const node of spots.filter((each) => each >= 0))
    yield remedy(label, tow, { id: vehicle.id, near: planOf(network.graph.pointOf(node)) });
}

/** Digs a slip off a ramp, and failing that, bolts the wall first that would come down again. Work in hand on it has to be stopped. */
function* diggingOut(blockage: Blockage): Remedies {
  const { id = 0 } = blockage.obstacle.main;
  const digging = remedy(`Dig out ramp ${id}`, regradeRamp, { id });
  if (byId(blockage.mine.world.ramps, id)?.work) {
    yield inTurn(remedy('', cancel, { id }), { ...digging, label: `Stop ramp ${id} and dig it out` });
    return;
  }
  yield digging;
  const planned = attempt(() => planFor(blockage.mine, regradeRamp, { id }));
  if (planned instanceof Refusal || !planned.slip) return;
  const rect = cornersOf(boundsOfCells(planned.slip.crests));
  yield inTurn(remedy('', bolt, { rect }), { ...digging, label: `Bolt the wall and dig out ramp ${id}` });
}

/** All that might get a body past an obstacle. */
export function* remediesFor(blockage: Blockage): Remedies {
  const { obstacle, network } = blockage;
  const { cause, piece, id } = obstacle.main;
  const isPerson = usesDecks(network.body);
  if (cause === 'keep_out') yield remedy(`Lift zone ${id}`, cancel, { id });
  else if (cause === 'one_way') yield remedy(`Make ramp ${id} two-way`, oneWay, { id, dir: 'both' });
  else if (cause === 'parked_vehicle') yield* tows(blockage);
  else if (cause === 'unclaimed')
    yield claimOf(
      blockage.mine,
      obstacle.nodes.map((node) => bodyRect(network, node)),
    );
  else if (cause === 'locked_door' && piece && isPerson)
    yield remedy('Unlock the door', unlock, { rect: cornersOf(piece.rect), z: toMetres(piece.z) });
  else if (cause === 'no_door' && isPerson) yield* doors(blockage);
  else if (piece?.kind === 'conveyor') yield* crossings(blockage, piece);
  else if (piece) yield* clearances(blockage, piece);
  else if (cause === 'no_stairs') yield* climbs(blockage);
  else if (cause === 'no_floor' || cause === 'no_ground') {
    if (isPerson) yield* bridges(blockage);
    yield* cause === 'no_floor' || obstacle.main.isBeside ? roads(blockage) : [];
    yield* levelling(blockage);
  } else {
    if (cause === 'buried') yield* diggingOut(blockage);
    yield* reworks(blockage);
    if (isPerson) yield* climbs(blockage);
    yield* continuations(blockage);
    yield* roads(blockage);
    yield* levelling(blockage);
  }
}
