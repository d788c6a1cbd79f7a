import { Refusal } from '../../base/refusal.ts';
import { placeText } from '../../base/wording.ts';
import { defineOrder } from '../../commands/order.ts';
import * as param from '../../commands/params.ts';
import { inMetres, planOf } from '../../geometry/plane.ts';
import { addAgent, requireRoomForAgent } from '../../jobs/staff.ts';
import { worldOf } from '../../levels/begin.ts';
import { levelOf } from '../../levels/capture.ts';
import { type NodeTest, nearestStand } from '../../routing/nearest.ts';
import type { Mine } from '../../sim/mine.ts';
import { pointAt, type Spot } from '../../sim/places.ts';
import type { BodyId } from '../../state/content.ts';
import { copyOf, enterCampaign, needById, type World } from '../../state/world.ts';
import { footingNear, setDown } from '../../traffic/set-down.ts';
import { sendTo } from '../../traffic/trips.ts';

// Going between editing a level, playing it, and trying movers on it.

/** Metres within which a place for a test mover is looked for. */
const REACH = 3;

/** The level that is being edited or played, as it begins; for a game that came from none, the game as it stands. */
export function draftOf({ draft, world }: Mine): World {
  return draft?.world ?? world;
}

/** What a save for the player holds: during a play-test or a trial, the level that is being made. */
export function worldToKeep({ draft, world }: Pick<Mine, 'world' | 'draft'>): World {
  return draft?.isOwn ? draft.world : world;
}

/** Keeps the level and its undo history as the draft, and begins to play it. */
function leaveEditing(mine: Mine, mode: 'play' | 'trial'): void {
  const { history, world } = mine;
  const level = levelOf(world, mine.content);
  const begun = worldOf(mode === 'trial' ? { ...level, crew: [] } : level, mine.pack.content);
  mine.draft = {
    world: copyOf(world),
    undo: history.undo.splice(0),
    redo: history.redo.splice(0),
    isOwn: true,
  };
  mine.become({ ...begun, blueprints: world.blueprints, options: { ...begun.options, mode } });
}

function resumeEditing(mine: Mine, to: 'edit' | 'play'): void {
  const { draft, history } = mine;
  const world = draft?.world ?? {
    ...worldOf(levelOf(mine.world, mine.content), mine.pack.content),
    blueprints: mine.world.blueprints,
  };
  mine.emit({ kind: 'leaving', to });
  mine.draft = undefined;
  history.undo.splice(0, history.undo.length, ...(draft?.undo ?? []));
  history.redo.splice(0, history.redo.length, ...(draft?.redo ?? []));
  mine.become({ ...world, options: { ...world.options, mode: 'edit' } });
}

export const edit = defineOrder({
  name: 'edit',
  needs: 'any_mode',
  summary:
    'Goes back to the level as it begins, to edit it. A game that came from no level becomes one, with its patterns but without its other work in hand.',
  params: {},
  keepsHistory: true,
  plan({ world }) {
    if (world.options.mode === 'edit') throw new Refusal('no_change', 'It is being edited already.');
    return { cost: 0 };
  },
  apply(mine) {
    resumeEditing(mine, 'edit');
    return { message: 'Editing. Orders are free and instant, and time stands still.' };
  },
});

export const play = defineOrder({
  name: 'play',
  needs: 'any_mode',
  summary: 'Plays the level from its start. Edit comes back to it as it was.',
  params: {},
  keepsHistory: true,
  plan({ world, draft }) {
    if (world.options.mode !== 'edit' && !draft)
      throw new Refusal('no_change', 'This game came from no level, and is being played already.');
    return { cost: 0 };
  },
  apply(mine) {
    const { draft, world } = mine;
    const { campaign } = world;
    if (world.options.mode !== 'edit') resumeEditing(mine, 'play');
    leaveEditing(mine, 'play');
    if (campaign !== null) enterCampaign(world, campaign);
    if (draft && mine.draft) mine.draft.isOwn = draft.isOwn;
    return { message: `Playing ${world.brief.name || 'the level'} from its start.` };
  },
});

export const drop = defineOrder({
  name: 'drop',
  needs: 'any_mode',
  summary:
    'From the editor, starts a trial with no crew and puts a test walker or truck down. Edit ends the trial.',
  params: { as: param.bare(param.body), at: param.spot },
  keepsHistory: true,
  plan(mine, { as, at }) {
    const { mode } = mine.world.options;
    if (mode !== 'edit' && mode !== 'trial')
      throw new Refusal('not_editing', 'Test movers are dropped from the editor.');
    if (mode === 'trial') requireRoomForAgent(mine);
    const [kind] =
      Object.entries(mine.content.crew)
        .filter(([, { body }]) => body === as)
        .sort(([, a], [, b]) => b.capacity - a.capacity)[0] ?? [];
    if (!kind) throw new Refusal('not_found', `Nothing in the content has the body ${as}.`);
    return { cost: 0, kind, point: mine.nav.graph.pointOf(standNear(mine, as, at)) };
  },
  apply(mine, { kind, point }) {
    if (mine.world.options.mode === 'edit') leaveEditing(mine, 'trial');
    const agent = addAgent(mine, kind, mine.nav.network(mine.content.crew[kind].body).nodeAt(point));
    const aside = mine.spaces.unplaced.has(agent) ? footingNear(mine, agent) : -1;
    if (aside >= 0) setDown(mine, agent, aside);
    return { message: `${mine.nameOf(agent)} is at ${placeText(inMetres(agent.at))}.`, id: agent.id };
  },
});

/** The node at a place if the body can stand there, or else the nearest to it. */
export function standNear(mine: Mine, body: BodyId, at: Spot, test: NodeTest = () => true): number {
  const network = mine.nav.network(body);
  const point = pointAt(mine, at);
  const own = network.nodeAt(point);
  const isLevel = (node: number): boolean => Math.abs(network.graph.heightOf(node) - point[2]) < 1500;
  const node =
    network.moves.canStand(own) && test(own)
      ? own
      : nearestStand(network, planOf(point), (each) => isLevel(each) && test(each), REACH);
  if (node < 0) throw new Refusal('no_room', `There is no room to stand at ${placeText(at)}.`);
  return node;
}

export const send = defineOrder({
  name: 'send',
  needs: 'any_mode',
  summary: 'Sends a test mover somewhere.',
  params: { id: param.id, to: param.spot },
  plan(mine, { id, to }) {
    if (mine.world.options.mode !== 'trial')
      throw new Refusal('not_editing', 'Only a test mover can be sent. The crew finds its own way.');
    const agent = needById(mine.world.agents, id, 'test mover');
    const { body, speed } = mine.kindOf(agent);
    const node = standNear(mine, body, to);
    const route = mine.nav.route({ body, from: agent.at, to: mine.nav.graph.pointOf(node) });
    if (!route.found) throw new Refusal(route.reason, `${mine.nameOf(agent)} has no way there.`);
    return { cost: 0, agent, node, seconds: Math.round((10 * route.cost) / speed) / 10 };
  },
  apply(mine, { agent, node, seconds }) {
    sendTo(mine, agent, { kind: 'park' }, node);
    return {
      message: `${mine.nameOf(agent)} will be there in ${seconds} s, if nobody is in the way.`,
      seconds,
    };
  },
});
