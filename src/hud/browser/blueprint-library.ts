import { createStore, del, keys, setMany } from 'idb-keyval';
import { writeBlueprint } from '../../core/features/camp/blueprint-text.ts';
import type { Play } from '../../tools/play/play.ts';

// A game holds its own blueprints. The browser keeps a copy of each, as its text, for every other game.

const library = createStore('switchback-blueprints', 'texts');

export async function shelvedTexts(): Promise<string[]> {
  return keys<string>(library);
}

export async function shelve(texts: readonly string[]): Promise<void> {
  return setMany(
    texts.map((text) => [text, true]),
    library,
  );
}

export async function unshelve(text: string): Promise<void> {
  return del(text, library);
}

/** Shelves each blueprint that a game gains. If the browser will not store it, the game still has it, and the player is told. */
export function keepBlueprints(play: Play): void {
  let known = play.mine.world.blueprints;
  play.listen(({ kind }) => {
    const { blueprints } = play.mine.world;
    const gained =
      kind === 'opened' || blueprints === known ? [] : blueprints.filter((each) => !known.includes(each));
    known = blueprints;
    for (const blueprint of gained) {
      shelve([writeBlueprint(blueprint)]).catch(({ message }: Error) =>
        play.emit({
          kind: 'replied',
          reply: {
            ok: false,
            code: 'cannot_write',
            message: `The blueprint is kept in this game only: ${message}`,
          },
        }),
      );
    }
  });
}
