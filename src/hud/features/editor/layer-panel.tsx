import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/base/wording.ts';
import type { Content } from '../../../core/state/content.ts';
import { rocksIn } from '../../../core/terrain/rock.ts';
import { type App, command } from '../../app.ts';
import { Card } from '../../controls/controls.tsx';

/** The part of the reply to an import that lists a Tiled map's layers. */
interface Listing {
  layers: { name: string; tiles: number }[];
  /** Places in `layers`, from 1. */
  unassigned: number[];
  given: { assign?: string };
}

/** Metres. */
const HEIGHTS = [10, 5, 2, 0, -5, -10, -15];

function uses({ geology }: Content): [use: string, label: string][] {
  return [
    ['ignore', 'Leave out'],
    ['void', 'Void'],
    ['unclaimed', 'Unclaimed'],
    ...HEIGHTS.map((height): [string, string] => [`${height}`, `Ground at ${height} m`]),
    ...rocksIn(geology).map((id): [string, string] => [id, geology.rocks[id].name]),
  ];
}

/** Asks what the layers of a Tiled map stand for, and opens it again with the answers. It stays until closed, for another try. */
export function LayerPanel({ app }: { app: App }): VNode | null {
  const [listing, setListing] = useState<Listing>();
  const [chosen, setChosen] = useState<Record<number, string>>({});
  useLayoutEffect(
    () =>
      app.play.listen((event) => {
        if (event.kind === 'opened') setListing(undefined);
        if (event.kind !== 'replied' || !event.reply.ok) return;
        const reply = event.reply as Partial<Listing>;
        if (!reply.unassigned?.length) return;
        setListing(reply as Listing);
        setChosen({});
      }),
    [app],
  );
  if (!listing) return null;
  const { layers, unassigned, given } = listing;
  const apply = async (): Promise<void> => {
    const pairs = unassigned.map((place) => `#${place}=${chosen[place] ?? 'ignore'}`);
    await command(app, 'import', { ...given, assign: [given.assign ?? '', ...pairs].join(';') });
    setListing(listing);
  };
  return (
    <Card title="Map layers" kind="layers" onClose={() => setListing(undefined)}>
      <div class="scroll">
        {unassigned.map((place) => {
          const { name, tiles } = layers[place - 1];
          return (
            <label key={place} class="line">
              <span style={{ flex: 1, minWidth: 0, overflowWrap: 'anywhere' }}>
                {name || `Layer ${place}`} <small>{counted(tiles, 'tile')}</small>
              </span>
              <select
                value={chosen[place] ?? 'ignore'}
                onChange={({ currentTarget: { value } }) => setChosen((old) => ({ ...old, [place]: value }))}
              >
                {uses(app.session.pack.content).map(([use, label]) => (
                  <option key={use} value={use}>
                    {label}
                  </option>
                ))}
              </select>
            </label>
          );
        })}
      </div>
      <div class="line">
        <button type="button" onClick={apply}>
          Apply
        </button>
        <small>Opens the map afresh. A later layer covers an earlier one.</small>
      </div>
    </Card>
  );
}
