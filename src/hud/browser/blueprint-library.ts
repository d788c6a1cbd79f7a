import { createStore, delMany, keys, promisifyRequest } from 'idb-keyval';
import { designOf, newcomers } from '../../core/features/camp/blueprint-names.ts';
import { writeBlueprint } from '../../core/features/camp/blueprint-text.ts';
import type { Play } from '../../tools/play/play.ts';

// A game holds its own blueprints. The browser keeps a copy of each, as its text, for every other game.

const library = createStore('switchback-blueprints', 'texts');

export async function shelvedTexts(): Promise<string[]> {
  return keys<string>(library);
}

/** Adds the designs that are not there yet, each under a name of its own, and counts them. One transaction holds other tabs off meanwhile. */
export async function shelve(texts: readonly string[]): Promise<number> {
  return library('readwrite', async (store) => {
    const shelved = (await promisifyRequest(store.getAllKeys())) as string[];
    const fresh = newcomers(shelved, texts);
    for (const text of fresh) store.put(true, text);
    await promisifyRequest(store.transaction);
    return fresh.length;
  });
}

/** Drops a design, under whatever names it has. */
export async function unshelve(text: string): Promise<void> {
  const design = designOf(text);
  return delMany(
    (await shelvedTexts()).filter((each) => designOf(each) === design),
    library,
  );
}

/** Reads the library again, so that the shelf can list it and the copy tool can avoid its names. */
export async function readLibrary(play: Play): Promise<void> {
  const texts = await shelvedTexts();
  play.update(() => Object.assign(play.decks, { library: texts }));
}

/** Shelves each blueprint that a game gains. If the browser will not store it, the game still has it, and the player is told. */
export function keepBlueprints(play: Play): void {
  let known = play.mine.world.blueprints;
  // The shelf says so if the library cannot be read.
  const read = (): Promise<void> => readLibrary(play).catch(() => undefined);
  void read();
  play.listen(({ kind }) => {
    if (kind === 'opened') void read();
    const { blueprints } = play.mine.world;
    const gained =
      kind === 'opened' || blueprints === known ? [] : blueprints.filter((each) => !known.includes(each));
    known = blueprints;
    for (const blueprint of gained) {
      shelve([writeBlueprint(blueprint)]).then(read, ({ message }: Error) =>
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
