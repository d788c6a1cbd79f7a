import { ShieldAlert, ShieldCheck } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Reply } from '../../core/game/game.ts';
import type { App } from '../app.ts';
import { downloadBackup, restoreBackup } from '../browser/backups.ts';
import { askToPersist, isPersistent } from '../browser/persistence.ts';

const STANDINGS = {
  granted: 'The browser has agreed to keep your games until you clear its data.',
  unasked: 'The browser may clear your games if it runs short of space.',
  refused: 'The browser did not agree to keep your games. Download a backup now and then.',
};

/** Whether the browser will keep what is stored, and the backup file that makes sure of it. */
export function BackupPanel({ app }: { app: App }): VNode {
  const [standing, setStanding] = useState<keyof typeof STANDINGS>();
  const [reply, setReply] = useState<Reply>();
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void isPersistent().then((is) => setStanding(is ? 'granted' : 'unasked')), []);
  const note = useRef<HTMLElement>(null);
  useEffect(() => {
    if (reply) note.current?.scrollIntoView({ block: 'nearest' });
  }, [reply]);
  const ask = async (): Promise<void> => setStanding((await askToPersist()) ? 'granted' : 'refused');
  const restore = ({ currentTarget: field }: { currentTarget: HTMLInputElement }): void => {
    const file = field.files?.[0];
    if (file) void restoreBackup(app, file).then(setReply);
    field.value = '';
  };
  return (
    <div class="backup">
      {standing && (
        <div class="standing">
          {standing === 'granted' ? <ShieldCheck class="good" /> : <ShieldAlert class="warn" />}
          <small role="status">{STANDINGS[standing]}</small>
          {standing === 'unasked' && (
            <button type="button" onClick={ask}>
              Ask it not to
            </button>
          )}
        </div>
      )}
      <div class="row even">
        <button type="button" onClick={() => downloadBackup(app).then(setReply)}>
          Download a backup
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Restore a backup
        </button>
        <input ref={picker} type="file" hidden onChange={restore} />
      </div>
      <small ref={note} role="status" class={reply && (reply.ok ? 'good' : 'bad')}>
        {reply?.message ?? 'One file holds all your games, saves, stars, blueprints and settings.'}
      </small>
    </div>
  );
}
