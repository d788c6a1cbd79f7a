import type { Session } from '../console/session.ts';
import { CAREER_MARK, settingsIn } from '../core/features/career/link.ts';
import { play as playLevel } from '../core/features/editor/modes.ts';
import { levelIdsOf } from '../core/game/campaign.ts';
import type { Reply } from '../core/game/game.ts';
import type { NewOptions } from '../core/game/new-game.ts';
import type { Plan, Rect } from '../core/geometry/plane.ts';
import { LINK_MARK } from '../core/levels/schema.ts';
import type { Playtesting } from '../tools/features/playtest/playtesting.ts';
import type { Play } from '../tools/play/play.ts';
import type { BrowserFiles } from './browser/files.ts';
import type { LiveFolder } from './browser/live-folder.ts';
import type { Recorder } from './features/timelapse/recorder.ts';
import type { Importing } from './files/import-state.ts';
import type { Games } from './saves/games.ts';
import type { FrontScreen } from './screen/front-screen.ts';
import type { Sound } from './sound/sound.ts';
import type { LevelPreviews } from './title/level-previews.ts';

/** What is on the screen, in metres and CSS pixels. */
export interface Camera {
  readonly centre: Plan;
  readonly scale: number;
  readonly size: Plan;
  /** Changes whenever one of those does. */
  readonly revision: number;
  toScreen(at: Plan): Plan;
  toWorld(pixel: Plan): Plan;
  lookAt(at: Plan): void;
  /** Brings a rect of the map inside one of some boxes, which are given in shares of the screen. */
  reveal(rect: Rect, open: readonly Rect[]): void;
}

/** What the panels work with. */
export interface App {
  play: Play;
  session: Session;
  files: BrowserFiles;
  games: Games;
  sound: Sound;
  folder: LiveFolder;
  front: FrontScreen;
  camera: Camera;
  importing: Importing;
  previews: LevelPreviews;
  recorder: Recorder;
  /** Made by the playtest's panel when that is first opened. */
  playtesting?: Playtesting;
}

/** Runs a command for a button, and shows its reply. */
export async function command(
  { play, session }: App,
  name: string,
  args: Record<string, unknown>,
): Promise<Reply> {
  const reply = await session.call(name, args);
  play.emit({ kind: 'replied', reply });
  play.update();
  return reply;
}

/** Starts a new game. The player sees that it has begun, so the reply is shown only if it is a refusal. */
export async function startGame({ play, session }: App, options: NewOptions): Promise<Reply> {
  const reply = await session.call('new', options);
  if (!reply.ok) play.emit({ kind: 'replied', reply });
  play.update();
  return reply;
}

/** Opens the editor on flat ground. */
export async function makeLevel(app: App): Promise<void> {
  if ((await startGame(app, { site: 'flat', size: 96 })).ok) app.play.switchMode();
}

/** Whether the game came from a level that can be begun again. */
export function canRestart({ mine, isEditing }: Play): boolean {
  return (
    !isEditing && (levelIdsOf(mine.pack).includes(mine.world.campaign ?? '') || mine.draft !== undefined)
  );
}

/** Begins the level again. The attempt so far keeps its record, unless it is given up from the card that says it is lost. */
export async function restart(app: App): Promise<void> {
  const { play, front, games } = app;
  const level = play.mine.world.campaign;
  // A game from a file has no draft, so a campaign's level is begun by its id.
  const begin = async (): Promise<Reply> =>
    level !== null && levelIdsOf(play.mine.pack).includes(level)
      ? startGame(app, { level })
      : play.give(playLevel, {});
  await (front.card === 'lost' ? games.autosave.replaceWith(begin) : begin());
}

/** Opens the level or the career in the page's address, if there is one. The address is then made plain, so that a reload goes on with the game. */
export async function openLink(app: App): Promise<void> {
  const { hash, pathname, search } = location;
  const isCareer = hash.startsWith(CAREER_MARK);
  if (!isCareer && !hash.startsWith(LINK_MARK)) return;
  const reply = await (isCareer ? startGame(app, settingsIn(hash)) : command(app, 'open', { link: hash }));
  if (reply.ok) history.replaceState(null, '', pathname + search);
}
