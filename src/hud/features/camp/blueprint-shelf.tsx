import { Share2, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { attempt, Refusal } from '../../../core/base/refusal.ts';
import { dollars } from '../../../core/base/wording.ts';
import { newcomers } from '../../../core/features/camp/blueprint-names.ts';
import {
  type OwnBlueprint,
  readBlueprint,
  writeBlueprint,
} from '../../../core/features/camp/blueprint-text.ts';
import { listPriceOf } from '../../../core/features/camp/catalogue.ts';
import { forget, paste } from '../../../core/features/camp/library.ts';
import { priceOfAll } from '../../../core/features/camp/prices.ts';
import { PlaceTool } from '../../../tools/features/camp/place-tool.ts';
import { isOffered, isPlantBlueprint } from '../../../tools/features/plant/catalogue.ts';
import type { Play } from '../../../tools/play/play.ts';
import { hasOwnButton } from '../../bars/actions.ts';
import { readLibrary, unshelve } from '../../browser/blueprint-library.ts';
import { IconButton } from '../../controls/controls.tsx';

function reveal(field: HTMLElement | null): void {
  field?.scrollIntoView({ block: 'nearest' });
}

/** The shipped blueprints, the player's own from this game and others, and a place to paste one. */
export function BlueprintShelf({ play }: { play: Play }): VNode {
  const { content, world } = play.mine;
  const [shared, setShared] = useState<string>();
  const [doomed, setDoomed] = useState<string>();
  const [problem, setProblem] = useState('');
  const fail = ({ message }: Error): void =>
    setProblem(`Blueprints from other games cannot be reached: ${message}`);
  const list = (): void => void readLibrary(play).catch(fail);
  useEffect(list, []);
  const own = new Map<string, OwnBlueprint>(world.blueprints.map((each) => [writeBlueprint(each), each]));
  for (const text of newcomers([...own.keys()], play.decks.library)) {
    const read = attempt(() => readBlueprint(content, text));
    if (!(read instanceof Refusal)) own.set(text, read);
  }
  for (const [text, { pieces }] of own) if (!isOffered(play.mine, pieces)) own.delete(text);

  const take = (text: string): void => {
    const reply = play.give(paste, { text });
    if (reply.ok) play.hand.use(new PlaceTool(play.decks, String(reply.name)));
  };
  const drop = (text: string, blueprint: OwnBlueprint): void => {
    if (world.blueprints.includes(blueprint)) play.give(forget, { name: blueprint.name });
    void unshelve(text).then(list, fail);
  };
  const share = (text: string): void => {
    setShared(text);
    // Where the clipboard is out of bounds, the text is still there to select.
    navigator.clipboard?.writeText(text).then(
      () => play.emit({ kind: 'replied', reply: { ok: true, message: 'Copied. Paste it into any game.' } }),
      () => undefined,
    );
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    take(String(new FormData(event.target as HTMLFormElement).get('text')));
  };

  return (
    <div class="scroll">
      {Object.entries(content.blueprints)
        .filter(([id, blueprint]) => !hasOwnButton(id) && !isPlantBlueprint(content, blueprint))
        .map(([id, blueprint]) => (
          <div key={id} class="line">
            <button
              type="button"
              class="described"
              aria-label={blueprint.name}
              onClick={() => play.hand.use(new PlaceTool(play.decks, id))}
            >
              {blueprint.name} <small>{dollars(listPriceOf(content, blueprint))}</small>
              <small>{blueprint.about}</small>
            </button>
          </div>
        ))}
      {[...own].map(([text, blueprint]) => (
        <div key={text}>
          <div class="line">
            <button type="button" aria-label={blueprint.name} onClick={() => take(text)}>
              {blueprint.name} <small>{dollars(priceOfAll(content, blueprint.pieces))}</small>
            </button>
            <IconButton icon={Share2} label={`Share ${blueprint.name}`} onClick={() => share(text)} />
            {doomed === text ? (
              <button type="button" class="bad" onClick={() => drop(text, blueprint)}>
                Delete
              </button>
            ) : (
              <IconButton icon={Trash2} label={`Forget ${blueprint.name}`} onClick={() => setDoomed(text)} />
            )}
          </div>
          {shared === text && (
            <div class="row">
              <input
                readOnly
                ref={reveal}
                aria-label="Blueprint text"
                value={text}
                onFocus={({ currentTarget }) => currentTarget.select()}
              />
            </div>
          )}
        </div>
      ))}
      <form class="row" onSubmit={submit}>
        <input
          name="text"
          aria-label="Paste a blueprint"
          placeholder="Paste a blueprint: SB1/…"
          autocomplete="off"
          required
        />
        <button type="submit">Add</button>
      </form>
      <small class="bad">{problem}</small>
    </div>
  );
}
