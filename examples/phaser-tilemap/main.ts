import Phaser from 'phaser';
import { type Place, type RoutePoint, type RouteRequest, Router } from 'switchback/router';

const TILE = 32;
/** A tile's index is its place in these: grass, road, mud, wall, and the grass of a high bank. */
const LETTERS = '.=~#^';
const COLOURS = [0x5d8a48, 0xc2b280, 0x6b4f35, 0x3a3f44, 0x8fbf6a];
const [GRASS, ROAD, MUD, WALL, BANK] = [0, 1, 2, 3, 4];
const ROWS = [
  '.........==.........',
  '.....^^^^==^^^^^^^^^',
  '.....^^^^==^^^^^^^^^',
  '.....^^^^==^^^^^^^^^',
  '.....^^^^==^^^^^^^^^',
  '.........==.........',
  '..####...==...~~~~..',
  '.....#...==..~~~~~~.',
  '.....#...==...~~~~..',
  '====================',
  '...~~~.......#......',
  '..~~~~~......#......',
];
const BRIDGE = { kind: 'deck', x: 9, y: 2, width: 2, depth: 1, z: 2 } as const;
const STAIRS = { kind: 'stairs', x: 3, y: 2, width: 2, depth: 1, z: 0, top: 2, towards: 'right' } as const;

const tiles = ROWS.map((row) => [...row].map((letter) => LETTERS.indexOf(letter)));
const heights = tiles.map((row) => row.map((tile) => (tile === BANK ? 2 : 0)));
const router = new Router(
  { tiles, heights, walkable: [GRASS, ROAD, MUD, BANK], tileCosts: { [ROAD]: 0.5, [MUD]: 4 } },
  { diagonals: true },
);
router.add(BRIDGE);
router.add(STAIRS);

const pixels = (tile: number): number => (tile + 0.5) * TILE;
const status = document.querySelector('[role=status]') as HTMLElement;
const building = document.querySelector('input') as HTMLInputElement;

class Walk extends Phaser.Scene {
  private walker!: Phaser.GameObjects.Arc;
  private line!: Phaser.GameObjects.Graphics;
  private at: Place = { x: 1, y: 9 };
  private goal: Place = this.at;
  private path: RoutePoint[] = [];
  private request?: RouteRequest;

  create(): void {
    const paint = this.make.graphics();
    for (const [n, colour] of COLOURS.entries())
      paint.fillStyle(colour).fillRect(n * TILE, 0, TILE - 1, TILE - 1);
    paint.generateTexture('tiles', COLOURS.length * TILE, TILE);
    const map = this.make.tilemap({ data: tiles, tileWidth: TILE, tileHeight: TILE });
    map.createLayer(0, map.addTilesetImage('tiles') as Phaser.Tilemaps.Tileset);
    for (const { x, y, width, depth, kind } of [BRIDGE, STAIRS])
      this.add
        .grid(
          x * TILE,
          y * TILE,
          width * TILE,
          depth * TILE,
          kind === 'deck' ? 16 : 8,
          TILE,
          0xb9743a,
          1,
          0x202526,
        )
        .setOrigin(0)
        .setDepth(1);
    this.line = this.add.graphics().setDepth(2);
    this.walker = this.add.circle(pixels(this.at.x), pixels(this.at.y), 9, 0xffffff).setStrokeStyle(2, 0);

    this.input.on('pointerup', ({ worldX, worldY }: Phaser.Input.Pointer) => {
      const tile = map.getTileAtWorldXY(worldX, worldY);
      if (!tile) return;
      const place = { x: tile.x, y: tile.y };
      if (building.checked) {
        const under = tiles[tile.y][tile.x];
        const index = tile.index !== WALL ? WALL : under === WALL ? GRASS : under;
        map.putTileAt(index, tile.x, tile.y);
        router.setTile(place, index);
      } else this.goal = place;
      this.ask();
    });
    status.textContent = 'Ready.';
  }

  private ask(): void {
    this.path = [];
    this.request?.cancel();
    this.request = router.request(this.at, this.goal, (route) => {
      this.line.clear().lineStyle(3, 0xffe14d);
      if (!route.found) {
        status.textContent =
          route.reason === 'start_blocked' ? 'The walker is in a wall.' : 'There is no way there.';
        return;
      }
      this.line.strokePoints(route.path.map(({ x, y }) => new Phaser.Math.Vector2(pixels(x), pixels(y))));
      this.path = route.path;
      const by = route.path.some(({ on }) => on === 'stairs') ? ', by the stairs' : '';
      status.textContent = `The way costs ${route.cost.toFixed(1)}${by}.`;
    });
  }

  override update(): void {
    router.update(2000);
    const next = this.tweens.isTweening(this.walker) ? undefined : this.path.shift();
    if (!next) return;
    const duration = 1 + 90 * Math.hypot(next.x - this.at.x, next.y - this.at.y);
    this.at = next;
    // On the ground it passes under the bridge.
    this.walker.setDepth(next.z > 0 || next.on !== 'ground' ? 3 : 0.5);
    this.tweens.add({ targets: this.walker, x: pixels(next.x), y: pixels(next.y), duration });
    if (this.path.length === 0) status.textContent += ' Arrived.';
  }
}

new Phaser.Game({
  scale: {
    parent: 'map',
    mode: Phaser.Scale.FIT,
    expandParent: false,
    width: ROWS[0].length * TILE,
    height: ROWS.length * TILE,
  },
  scene: Walk,
});
