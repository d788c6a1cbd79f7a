import { portsOf } from '../../src/core/decks/ports.ts';
import { TOOLS } from '../../src/core/state/brief.ts';
import { tunables } from '../../src/core/state/tuning.ts';

const TURNS = [0, 90, 180, 270];
const SIDES = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

/** For each order, how often it is given and a maker of arguments that are aimed at what is on the site. Many are refused. */
export function randomOrders({ int, pick }, { world, content }) {
  const maybe = (value) => pick([value, undefined]);
  const half = (least, most) => int(2 * least, 2 * most) / 2;
  const { x0, y0, x1, y1 } = world.terrain.box;
  const anywhere = () => [int(x0 + 6, x1 - 10), int(y0 + 6, y1 - 10)];
  const agent = pick(world.agents);
  // Half the time, a piece that someone is at or in.
  const isUsed = ({ rect }) => Math.hypot(rect.x0 - agent.at[0] / 1000, rect.y0 - agent.at[1] / 1000) < 5;
  const piece = (agent && int(0, 1) && pick(world.pieces.filter(isUsed))) || pick(world.pieces);
  const [x, y] = piece && int(0, 3) ? [piece.rect.x0 + half(-2, 2), piece.rect.y0 + half(-2, 2)] : anywhere();
  const at = [x, y];
  const deck = Math.round((piece?.z ?? 0) / 500) / 2;
  const z = pick([undefined, deck, deck, deck + 2.5]);
  const rot = pick(TURNS);
  const from = ([left, top], least, most) => [
    [left, top],
    [left + half(least, most), top + half(least, most)],
  ];
  const along = ([left, top], length, [dx, dy] = pick(SIDES)) => [left + dx * length, top + dy * length];
  const cells = (most) => from(anywhere(), 2, most);
  const id = (list) => ({ id: pick(list)?.id ?? 1 });
  const inRole = (role) => world.agents.filter(({ kind }) => content.crew[kind].role === role);
  const chosen = () => pick([{ id: piece?.building ?? 1 }, { rect: from(at, 1, 4), z: maybe(deck) }]);
  const kind = pick(Object.keys(content.crew));
  const onOff = () => pick(['on', 'off']);
  const pile = pick(Object.values(world.rubble))?.at ?? anywhere();
  const climb = () => ({ at, z: deck, to: deck + pick([-2.5, 0.5, 2.5, 2.5]) });
  const objects = Object.keys(content.objects);
  const blueprints = [...Object.keys(content.blueprints), ...world.blueprints.map(({ name }) => name)];
  const full = Number(world.options.mining === 'full');
  const career = 2 * Number(world.options.career);
  const plant = world.pieces.filter((each) => each.kind === 'machine' || each.kind === 'conveyor');
  const ports = plant.flatMap((each) => portsOf(content, each));
  const mouth = (isInlet) =>
    pick(ports.filter(({ is }) => (is === 'in') === isInlet))?.mouth.map((mm) => mm / 1000) ?? anywhere();
  const brief = (added) => pick([added, added, { remove: 1 }]);
  return {
    drill: [4, () => ({ rect: cells(9), depth: maybe(int(2, full ? 15 : 5)) })],
    blast: [4, () => ({ now: pick([true, undefined, undefined]) })],
    build_ramp: [
      5,
      () => ({
        start: along(pile, int(8, 16)),
        end: pile,
        depth: maybe(int(1, full ? 8 : 4)),
        width: pick([3, 3, 5]),
      }),
    ],
    ramp: [1, () => ({ layout: 'spiral', from: along(pile, int(2, 8)), width: 3 })],
    resume_ramp: [2, () => id(world.ramps)],
    widen_ramp: [2, () => ({ ...id(world.ramps), width: pick([5, 7]) })],
    regrade_ramp: [2, () => ({ ...id(world.ramps), extend: maybe(int(1, 6)), depth: maybe(int(2, 6)) })],
    backfill_ramp: [1, () => id(world.ramps)],
    extend_ramp: [1, () => id(world.ramps)],
    pit: [
      full * 4,
      () => ({
        rect: from([int(-24, 0), int(-24, 0)], 20, 30),
        round: maybe(true),
        depth: pick([5, 5, 10]),
        width: pick([3, 5]),
        later: maybe(true),
      }),
    ],
    pushback: [
      full * 4,
      () => {
        const { id: chosen = 1, surface } = pick(world.pits) ?? {};
        const { x0: west = 0, y0: north = 0, x1: east = 1, y1: south = 1 } = surface?.rect ?? {};
        const wider = [
          [Math.max(x0, west - int(0, 4)), Math.max(y0, north)],
          [Math.min(x1, east), Math.min(y1, south + int(0, 4))],
        ];
        return { id: chosen, rect: maybe(wider), depth: maybe(10), later: maybe(true) };
      },
    ],
    set_pit: [
      full * 2,
      () => ({ ...id(world.pits), paused: pick([undefined, 'on', 'off', 'off']), priority: maybe(onOff()) }),
    ],
    tip: [full * 4, () => ({ rect: from(anywhere(), 12, 22) })],
    bolt: [full, () => ({ rect: cells(12) })],
    one_way: [2, () => ({ ...id(world.ramps), dir: pick(['up', 'down', 'both']) })],
    cancel: [
      3,
      () =>
        id([
          ...world.ramps,
          ...world.patterns,
          ...world.zones,
          ...world.pits,
          ...world.tips,
          ...world.prospect.cores,
          { id: piece?.building },
        ]),
    ],
    floor: [3, () => ({ rect: from(at, 1, 6), z, fill: maybe(true) })],
    wall: [3, () => ({ from: at, to: along(at, half(1, 5)), z, fill: maybe(true) })],
    door: [2, () => ({ from: at, to: along(at, 1), z, locked: maybe(true) })],
    room: [3, () => ({ rect: from(at, 2, 6), z, door: pick(['south', 'west', 'none']) })],
    stairs: [2, () => ({ ...climb(), rot })],
    deck_ramp: [1, () => ({ ...climb(), rot })],
    lift: [2, climb],
    place: [
      8,
      () =>
        pick([
          { kind: pick(objects), at, z: deck, rot },
          { kind: pick(blueprints), at: anywhere(), rot },
          ...(full ? [{ kind: pick(Object.keys(content.plant.machines)), at: anywhere(), rot }] : []),
        ]),
    ],
    belt: [full * 4, () => ({ path: [mouth(false), pick([mouth(true), anywhere()])], find: maybe(true) })],
    chute: [full, () => ({ path: [mouth(false), pick([mouth(true), [...at, deck]])] })],
    adjust: [
      full,
      () => ({ id: pick(plant)?.building ?? 1, setting: pick(['blend', 'pass', 'rich', 'waste']) }),
    ],
    place_row: [
      2,
      () => ({ kind: pick(objects), from: at, to: along(at, half(0, 6)), z: deck, rot, gap: maybe(0.5) }),
    ],
    move: [10, () => ({ ...chosen(), at: along(at, half(0, 8)), rot: maybe(rot) })],
    upgrade: [2, chosen],
    lock: [1, chosen],
    unlock: [1, chosen],
    demolish: [3, chosen],
    copy: [1, () => ({ name: 'Mine', ...chosen() })],
    paste: [1, () => ({ text: 'SB1/Screen/wall,0,0,3,0,0,2/end' })],
    forget: [1, () => ({ name: pick(world.blueprints)?.name ?? 'Mine' })],
    undo: [10, () => ({})],
    redo: [5, () => ({})],
    claim: [1, () => ({ at: pick([[x1, y], [x, y0 - 1], at]) })],
    hire: [2, () => ({ kind })],
    buy: [1, () => ({ kind })],
    dismiss: [1, () => id(world.agents)],
    sell: [1, () => id(world.agents)],
    refit: [1, () => id(world.agents)],
    train: [1, () => id(world.agents)],
    shift: [2, () => ({ ...id(world.agents), shift: pick(['early', 'late']) })],
    assign: [1, () => ({ ...id(inRole('hauler')), digger: maybe(id(inRole('digger')).id) })],
    tow: [1, () => ({ ...id(world.agents), near: maybe(anywhere()) })],
    zone: [1, () => ({ kind: pick(['high', 'low', 'keep_out', 'no_machines']), rect: from(at, 1, 6) })],
    rally: [1, () => ({ at: anywhere() })],
    foreman: [1, () => ({ state: onOff() })],
    edit: [0.5, () => ({})],
    play: [world.options.mode === 'play' ? 0.2 : 12, () => ({})],
    drop: [
      world.options.mode === 'play' ? 0 : 5,
      () => ({ as: pick(['walker', 't1', 't3']), at: anywhere() }),
    ],
    send: [world.options.mode === 'trial' ? 40 : 0, () => ({ ...id(world.agents), to: anywhere() })],
    terrain: [1, () => ({ rect: cells(4), ...pick([{ void: true }, { height: int(-20, 20) / 10 }]) })],
    sculpt: [1, () => ({ how: pick(['raise', 'lower', 'flatten', 'terrace', 'pit']), rect: cells(9) })],
    paint: [1, () => ({ rock: pick(['gold', 'shale', 'none']), rect: cells(9), bench: maybe(int(0, 2)) })],
    land: [1, () => ({ rect: from(pick([at, [x1 - 2, y]]), 1, 5), none: maybe(true) })],
    hull: [
      1,
      () =>
        pick([
          { none: true },
          {
            path: [
              [x0 + 2, y0 + 2],
              [x1 - 2, y0 + 4],
              [x1 - 3, y1 - 2],
              [x0 + 5, y1 - 3],
            ],
          },
        ]),
    ],
    spawn: [1, () => ({ kind, at })],
    level: [
      1,
      () =>
        pick([
          { progression: onOff() },
          { build: pick(['crew', 'instant']) },
          { deadline: 900 },
          { hidden: 'on' },
        ]),
    ],
    goal: [0.5, () => brief({ ore: int(1, 50) })],
    contract: [0.5, () => brief({ tonnes: int(1, 50), due: int(1, 1200), reward: 100 })],
    star: [0.5, () => brief({ beds: 1 })],
    hint: [0.5, () => brief({ text: 'Dig.' })],
    allow: [0.5, () => ({ tool: pick(TOOLS), state: pick(['on', 'on', 'off']) })],
    area: [
      1,
      () => ({
        name: pick(['a', 'b']),
        ...pick([{ rect: cells(20) }, { rect: cells(20) }, { remove: true }]),
      }),
    ],
    say: [0.5, () => ({ text: 'Look: here, at the "pit".', at: maybe(at) })],
    take_contract: [career, () => ({ offer: int(1, 3) })],
    take_gain: [career, () => ({ gain: pick(Object.keys(content.rules.career.gains)) })],
    trolley: [career, () => id(world.ramps)],
    borrow: [career, () => ({ amount: int(1, 15_000) })],
    repay: [career, () => ({ amount: maybe(int(1, 15_000)) })],
    core: [world.prospect.hidden ? 3 : 0.2, () => ({ at: anywhere(), depth: maybe(int(1, 12)) })],
    grant: [0.5, () => ({ cash: int(1, 500) })],
    slip: [full * 2, () => ({ rect: from(along(pile, int(0, 6)), 4, 12), in: maybe(int(0, 20)) })],
    when: [
      2,
      () => ({
        ...pick([
          { time: int(1, 60) },
          { enters: 'a' },
          { sold: 5 },
          { depth: 2 },
          { after: '1' },
          { built: 'wall' },
        ]),
        wait: maybe(int(1, 20)),
        times: maybe(3),
        do: ['say Hello', `sculpt lower rect:${cells(6).join(';')}`, `place bunk at:${at}`].slice(int(0, 2)),
      }),
    ],
    copy_kind: [
      0.3,
      () => ({ kind, name: `Copy ${int(1, 3)}`, size: maybe(int(1, 5)), tier: maybe(int(1, 3)) }),
    ],
    drop_content: [0.3, () => ({ path: `${pick(['crew', 'rules.bodies'])}.copy-${int(1, 3)}` })],
    tune: [
      1,
      () => {
        const { path, value } = pick(tunables(content).filter((each) => typeof each.value === 'number'));
        return { path, value: maybe(`${Math.round(value * pick([0.8, 1.2]))}`) };
      },
    ],
  };
}
