import { Crowd, init, Raw } from 'recast-navigation';
import { generateTiledNavMesh } from 'recast-navigation/generators';
import { Flag } from '../../src/core/routing/graph.ts';
import { time } from './measure.ts';

// Lengths are in metres and y is up, as Recast has them.
const RADIUS = 0.225;
const HEIGHT = 1.8;
const STEP_SECONDS = 0.1;
const VOXEL = { across: 0.25, up: 0.1 };
/** How far a trip's end may be from the mesh, which stops short of every edge. */
const SNAP = { x: 8, y: 8, z: 8 };

const MESH = {
  cs: VOXEL.across,
  ch: VOXEL.up,
  walkableSlopeAngle: 30,
  walkableRadius: Math.ceil(RADIUS / VOXEL.across),
  walkableHeight: Math.round(HEIGHT / VOXEL.up),
  // Room for the rise over two voxels at 30 degrees, which the ledge filter would take for a cliff.
  walkableClimb: 4,
  // Few, large polygons keep the crowd's searches short.
  tileSize: 256,
  maxEdgeLen: 0,
  detailSampleMaxError: 2,
};

const Steering = { AnticipateTurns: 1, Avoid: 2, Separate: 4, Shortcut: 8, Reroute: 16 };

/** The ranges and weight of RecastDemo's crowd tool. The rest are the package's defaults. */
const WALKER = {
  radius: RADIUS,
  height: HEIGHT,
  maxSpeed: 3,
  collisionQueryRange: RADIUS * 12,
  pathOptimizationRange: RADIUS * 30,
  separationWeight: 2,
  updateFlags: Object.values(Steering).reduce((all, flag) => all | flag),
};

const STANDING = { maxSpeed: 0, collisionQueryRange: 0, updateFlags: 0 };

/** The `MoveRequestState`s of an agent without its route: requesting, waiting for the queue, and in it. */
const UNROUTED = [3, 4, 5];
/** `DT_CROWDAGENT_STATE_INVALID`. */
const OFF_MESH = 0;

const fromMm = ([x, y, z]) => ({ x: x / 1000, y: z / 1000, z: y / 1000 });
// Distances are taken on the map, because the mesh only approximates heights.
const distance = (a, b) => Math.hypot(a.x - b.x, a.z - b.z);
const isWithin = (reach, a, b) => distance(a, b) < reach && Math.abs(a.y - b.y) < HEIGHT;

/** Triangles between the middles of open cells. */
function navMeshOf(graph) {
  const { width, cellCount } = graph;
  const isOpen = (cell) => graph.cost[cell] > 0 && !(graph.flags[cell] & Flag.Built);
  const positions = new Float32Array(cellCount * 3);
  const indices = [];
  for (let cell = 0; cell < cellCount; cell++) {
    const { x, y, z } = fromMm(graph.pointOf(cell));
    positions.set([x, y, z], cell * 3);
    const [east, south, opposite] = [cell + 1, cell + width, cell + width + 1];
    if (east % width === 0 || opposite >= cellCount) continue;
    if ([cell, east, south, opposite].every(isOpen)) indices.push(cell, south, east, east, south, opposite);
  }
  const built = generateTiledNavMesh(positions, indices, MESH);
  if (!built.success) throw new Error(`Recast built no navmesh: ${built.error}`);
  return built.navMesh;
}

function addWalker(crowd, { from, to }) {
  const agent = crowd.addAgent(fromMm(from), WALKER);
  // Adding looks for the mesh only within a body's width. Teleporting looks as far as `SNAP`.
  agent.teleport(fromMm(from));
  if (agent.state() === OFF_MESH || !agent.requestMoveTarget(fromMm(to)))
    throw new Error(`The trip from ${from} to ${to} has an end off the navmesh.`);
  return agent;
}

/**
 * Holds everyone still until all have routes, and returns the updates that took. The path queue's
 * allowance is compiled in, and finishes less than one long route an update: left to it, most of a
 * large crowd would stop short and wait.
 */
function awaitRoutes(crowd, agents) {
  for (const agent of agents) Object.assign(agent, STANDING);
  let updates = 0;
  for (const agent of agents) {
    for (; UNROUTED.includes(agent.raw.targetState); updates++) crowd.update(0);
  }
  for (const agent of agents) Object.assign(agent, WALKER);
  return updates;
}

function countOverlaps(places) {
  const row = places.toSorted((a, b) => a.x - b.x);
  let pairs = 0;
  for (let a = 0; a < row.length; a++) {
    for (let b = a + 1; b < row.length && row[b].x - row[a].x < 2 * RADIUS; b++) {
      if (isWithin(2 * RADIUS, row[a], row[b])) pairs++;
    }
  }
  return pairs;
}

function walk(crowd, agents, goals, steps) {
  const times = [];
  const arrivals = new Set();
  let metres = 0;
  let overlaps = 0;
  let before = agents.map((agent) => agent.position());
  for (let step = 0; step < steps; step++) {
    times.push(time(() => crowd.update(STEP_SECONDS)));
    const places = agents.map((agent) => agent.position());
    for (const [n, place] of places.entries()) {
      metres += distance(before[n], place);
      if (isWithin(1, place, goals[n])) arrivals.add(n);
    }
    overlaps += countOverlaps(places);
    before = places;
  }
  return { times, arrived: arrivals.size, metres, overlaps };
}

/**
 * Walks each `{ from, to }` trip, in millimetres, with DetourCrowd. `times` has the microseconds of each
 * step. It leaves out the navmesh and the first routes, which took `routingUpdates` updates beforehand.
 */
export async function detourCrowd(mine, trips, steps) {
  await init();
  const navMesh = navMeshOf(mine.nav.graph);
  const crowd = new Crowd(navMesh, { maxAgents: trips.length, maxAgentRadius: RADIUS });
  try {
    crowd.navMeshQuery.defaultQueryHalfExtents = SNAP;
    const agents = trips.map((trip) => addWalker(crowd, trip));
    const goals = trips.map(({ to }) => fromMm(to));
    const routingUpdates = awaitRoutes(crowd, agents);
    return { ...walk(crowd, agents, goals, steps), routingUpdates };
  } finally {
    Raw.destroy(crowd.navMeshQuery.defaultFilter.raw);
    crowd.destroy();
    navMesh.destroy();
  }
}
