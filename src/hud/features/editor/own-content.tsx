import { SlidersHorizontal, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { MAX_BODY_SIDE, MAX_NAME, TOP_TIER } from '../../../core/base/limits.ts';
import {
  type CarriedItem,
  carriedBy,
  copyKind,
  dropContent,
} from '../../../core/features/editor/carrying.ts';
import type { Play } from '../../../tools/play/play.ts';
import { fieldsOf, IconButton } from '../../controls/controls.tsx';

/** What a new entry is, by its table. */
const SORTS: Record<string, string> = {
  crew: 'New in the crew',
  rules: 'A new size of machine',
  geology: 'A new rock',
  pieces: 'A new piece',
  objects: 'A new object',
  plant: 'New in the plant',
  blueprints: 'A new blueprint',
};

interface Props {
  play: Play;
  /** Shows the values that some words find. */
  onFind: (words: string) => void;
}

function CountField(props: { caption: string; name: string; most: number; usual: number }): VNode {
  return (
    <label class="number">
      {props.caption}
      <select name={props.name}>
        {Array.from({ length: props.most }, (_, n) => (
          <option key={n} selected={n + 1 === props.usual}>
            {n + 1}
          </option>
        ))}
      </select>
    </label>
  );
}

function CopyForm({ play, onFind }: Props): VNode {
  const { crew, rules } = play.mine.content;
  const [chosen, choose] = useState('');
  const kind = Object.hasOwn(crew, chosen) ? chosen : 'hauler-t1';
  const body = rules.bodies[crew[kind].body];
  const copy = (event: Event): void => {
    const { name, ...counts } = fieldsOf(event);
    const [size, tier] = [Number(counts.size), Number(counts.tier)];
    const hasOwnBody = body.tier > 0 && (size !== body.cells || tier !== body.tier);
    const reply = play.give(copyKind, { kind, name, ...(hasOwnBody && { size, tier }) });
    if (reply.ok) onFind(name.trim());
  };
  return (
    <form class="form" onSubmit={copy}>
      <div class="row tight">
        <select
          aria-label="What to copy"
          value={kind}
          onChange={({ currentTarget }) => choose(currentTarget.value)}
        >
          {Object.entries(crew).map(([id, { name }]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
        <input
          name="name"
          aria-label="Name of the copy"
          placeholder="Its new name"
          maxLength={MAX_NAME}
          required
        />
      </div>
      {body.tier > 0 && (
        <div key={kind} class="row">
          <CountField caption="Size, m a side" name="size" most={MAX_BODY_SIDE} usual={body.cells} />
          <CountField caption="Tier of licence" name="tier" most={TOP_TIER} usual={body.tier} />
        </div>
      )}
      <button type="submit">Make a copy</button>
    </form>
  );
}

function Item({
  play,
  onFind,
  item: { path, name, isNew, fromFolder },
}: Props & { item: CarriedItem }): VNode {
  return (
    <div class="line tunable">
      <span>
        {name}
        <small>
          {isNew ? SORTS[path.split('.')[0]] : 'Changed'}
          {fromFolder && ', from your content folder'}
        </small>
      </span>
      {isNew && <IconButton icon={SlidersHorizontal} label={`Tune ${name}`} onClick={() => onFind(name)} />}
      {!fromFolder && play.mine.world.options.mode === 'edit' && (
        <IconButton
          icon={Trash2}
          label={`Drop ${path.startsWith('rules.bodies') && isNew ? 'the size of ' : ''}${name}`}
          onClick={() => play.give(dropContent, { path })}
        />
      )}
    </div>
  );
}

/** What a level carries of its own, and the way to a new machine without a content folder. */
export function OwnContent(props: Props): VNode {
  const { mine } = props.play;
  const items = useMemo(() => carriedBy(mine), [mine.pack]);
  return (
    <div class="scroll form">
      <small>
        A copy of a machine or a person has values of its own to tune. It goes wherever the level goes.
      </small>
      {mine.world.options.mode === 'edit' ? (
        <CopyForm {...props} />
      ) : (
        <p>Go back to the editor to make one.</p>
      )}
      {items.map((item) => (
        <Item key={item.path} {...props} item={item} />
      ))}
    </div>
  );
}
