import type { Verdict } from '../../core/doctor/verdicts.ts';
import { edit, play as playLevel } from '../../core/features/editor/modes.ts';
import type { Mine } from '../../core/sim/mine.ts';
import { entryKeysOf } from '../../core/state/carried.ts';
import { isFullMining } from '../../core/state/world.ts';
import { LevelSelector } from '../features/land/level-selector.ts';
import { RuleEditor } from '../features/story/rule-editor.ts';
import { Cursor } from '../input/cursor.ts';
import { Pointer } from '../input/pointer.ts';
import { Hand } from './hand.ts';
import type { OpenViews } from './inspection.ts';
import { Inspection } from './inspection.ts';
import { OpenGame } from './open-game.ts';
import { withoutCoordinates } from './plain-places.ts';
import type { Settings } from './settings.ts';
import { USUAL_SETTINGS } from './settings.ts';
import { ShownNames } from './shown-names.ts';

/** The time in each frame, and the nodes at a go, that are given to graphs that have not been derived yet. */
const DERIVING = { ms: 2, nodes: 4000 };

/** One player at one game: the open game, with the parts through which they work on it. Scenes and panels share it. */
export class Play extends OpenGame {
  readonly levels = new LevelSelector(this.decks);
  /** Unset for a clean picture: the site by day, with no plans, ghosts, badges or views over it. */
  showsMarks = true;
  /** A game that is drawn in this one's place, and only watched. */
  backdrop?: Play;
  /** Set on a backdrop that is seen through the player's own camera. */
  sharesCamera = false;
  /** Whether each wall is coloured by how near it is to its limit. */
  showsWalls = false;
  readonly settings: Settings = { ...USUAL_SETTINGS };
  readonly inspection = new Inspection(this);
  readonly hand = new Hand(this, this.inspection);
  readonly pointer = new Pointer(this, this.hand, this.inspection);
  readonly cursor = new Cursor(this, this.hand, this.pointer);
  readonly rules = new RuleEditor(this);
  private names!: ShownNames;
  private ids: string[] = [];

  constructor(mine: Mine) {
    super(mine);
    this.beforeUpdate.add(() => {
      this.names.refresh();
      this.showsWalls &&= isFullMining(this.mine.world);
      if (this.decks.building && !this.levels.showsOre) this.levels.leaveBenches();
    });
    this.listen(({ kind }) => kind === 'remade' && this.followContent());
    this.open(mine);
  }

  /** A tool or a view may name a kind or a body that has gone, as when the making of a copy is undone. */
  private followContent(): void {
    const ids = entryKeysOf(this.mine.content);
    if (this.ids.some((id) => !ids.includes(id))) {
      this.hand.tool = undefined;
      this.inspection.showOnly({});
      this.inspection.checks.options = {};
    }
    this.ids = ids;
  }

  /** The bench whose rock is drawn over the ground, if any. */
  get slice(): number | undefined {
    return this.levels.showsOre ? this.levels.bench : undefined;
  }

  /** What holds work up and why, the most costly first. */
  get verdicts(): readonly Verdict[] {
    return this.watch.seen.verdicts;
  }

  override open(mine: Mine): void {
    this.levels.leaveBenches();
    this.inspection.checks.options = {};
    this.showsWalls = false;
    this.names = new ShownNames(mine);
    this.ids = entryKeysOf(mine.content);
    this.cursor.hide();
    super.open(mine);
    this.hand.use(undefined);
  }

  /** A text of the core's, as the panels show it. A designer needs the coordinates that the player of a campaign or a career does not. */
  plain(text: string): string {
    const { world } = this.mine;
    const named = this.names.withoutIds(text);
    const isPlayer = (world.campaign !== null || world.options.career) && !this.isEditing;
    return isPlayer ? withoutCoordinates(named) : named;
  }

  /** Puts the tool down, and opens these views in place of any others. */
  showViews(views: OpenViews): void {
    this.hand.use(undefined, views);
  }

  /** From the editor to the level's start, running; or from a game back to its level. */
  switchMode(): void {
    const wasEditing = this.isEditing;
    this.hand.use(undefined);
    this.give(wasEditing ? playLevel : edit, {});
    this.update(() => Object.assign(this.clock, { paused: !wasEditing }));
  }

  /** Gives one frame's share of time to any long planning. */
  workSlice(): void {
    const { tool } = this.hand;
    const wasShaping = tool?.isShaping;
    if (tool?.workSlice?.()) this.update();
    if (wasShaping) this.hand.settle();
    this.inspection.refresh();
    // Otherwise the first question about a tier that nobody drives would derive all of its graph at once.
    for (const until = performance.now() + DERIVING.ms; performance.now() < until; )
      if (!this.mine.nav.deriveSome(DERIVING.nodes)) break;
  }
}
