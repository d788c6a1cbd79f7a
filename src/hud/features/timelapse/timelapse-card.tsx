import { Camera, Pause, Play } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { tickOf } from '../../../core/base/ticks.ts';
import { clockText } from '../../../core/base/wording.ts';
import { clamp } from '../../../tools/tool.ts';
import type { App } from '../../app.ts';
import { Card, IconButton } from '../../controls/controls.tsx';
import { savePicture } from './picture.ts';
import { Projector, subjectOf } from './projector.ts';

/** Milliseconds: for a whole film, and the least and the most for one frame. */
const PACE = { film: 8000, least: 60, most: 400 };

function Player({ projector, isStill }: { projector: Projector; isStill: boolean }): VNode {
  const { frames, size } = projector;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [count, setCount] = useState(isStill ? frames.length : 0);
  const [isRunning, setRunning] = useState(!isStill);
  const isPlaying = isRunning && count < frames.length;
  useLayoutEffect(() => {
    const due = performance.now() + clamp(PACE.film / frames.length, PACE.least, PACE.most);
    let timer: ReturnType<typeof setTimeout>;
    const draw = (): void => {
      const isWhole = projector.draw(canvas.current?.getContext('2d') as CanvasRenderingContext2D, count);
      if (!isWhole) timer = setTimeout(draw);
      else if (isPlaying) timer = setTimeout(() => setCount(count + 1), due - performance.now());
    };
    draw();
    return () => clearTimeout(timer);
  }, [count, isPlaying]);
  const toggle = (): void => {
    if (count === frames.length) setCount(0);
    setRunning(!isPlaying);
  };
  const time = clockText(count > 0 ? tickOf(frames[count - 1]) : 0);
  return (
    <>
      <canvas ref={canvas} width={size[0]} height={size[1]} role="img" aria-label={`The site at ${time}`} />
      <div class="scrubber">
        <IconButton
          icon={isPlaying ? Pause : Play}
          label={isPlaying ? 'Pause the time-lapse' : 'Play the time-lapse'}
          onClick={toggle}
        />
        <input
          type="range"
          aria-label="Moment"
          aria-valuetext={time}
          max={frames.length}
          value={count}
          onInput={({ currentTarget }) => {
            setRunning(false);
            setCount(currentTarget.valueAsNumber);
          }}
        />
        <span>{time}</span>
      </div>
    </>
  );
}

/** The growth of the pit, up to the moment at which it was first shown. `blank` is said if there is none. */
export function Film({ app, blank }: { app: App; blank: string }): VNode | undefined {
  const { mine, settings } = app.play;
  const [film, setFilm] = useState<{ projector?: Projector }>();
  useEffect(() => {
    void app.recorder.frames().then((frames) => {
      const box = subjectOf(frames, mine.world.terrain);
      setFilm({ projector: box && new Projector(mine, frames, box) });
    });
  }, []);
  if (film?.projector) return <Player projector={film.projector} isStill={settings.reducedMotion} />;
  return film && <p>{blank}</p>;
}

export function TimelapseCard({ app, onClose }: { app: App; onClose: () => void }): VNode {
  return (
    <Card title="Time-lapse" kind="timelapse" onClose={onClose}>
      <Film app={app} blank="Nothing has been dug yet. Come back to watch the pit grow." />
      <button type="button" class="snap" onClick={() => savePicture(app)}>
        <Camera size={18} /> Save a picture
      </button>
    </Card>
  );
}
