import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Play } from '../../../tools/play/play.ts';
import { Card } from '../../controls/controls.tsx';

/** A change takes effect at once, and goes with the level. Its pages are fetched when it is first opened. */
export function TunePanel({ play, onClose }: { play: Play; onClose: () => void }): VNode {
  const [pages, setPages] = useState<typeof import('./tune-pages.tsx') | null>();
  useEffect(() => void import('./tune-pages.tsx').then(setPages, () => setPages(null)), []);
  return (
    <Card title="Tuning" kind="palette" onClose={onClose}>
      {pages && <pages.TunePages play={play} />}
      {pages === null && <p>This panel could not be fetched. Check the connection, and reload the page.</p>}
    </Card>
  );
}
