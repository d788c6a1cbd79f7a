import {
  ChartLine,
  Clapperboard,
  Eye,
  Layers,
  ListChecks,
  type LucideIcon,
  Map as MapIcon,
  PencilRuler,
  Route,
  SlidersHorizontal,
  TrafficCone,
  X,
  Zap,
} from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../core/base/wording.ts';
import type { ExtraId } from '../../core/state/brief.ts';
import { isFullMining } from '../../core/state/world.ts';
import type { Play } from '../../tools/play/play.ts';
import { SectionIcon, WallIcon } from '../controls/icons.ts';
import { StillIcon } from '../controls/still-icon.tsx';
import { tip } from '../controls/tooltips.ts';
import { toggleSlice } from '../features/land/slice-panel.tsx';
import { toggleRoutes } from '../features/routes/route-panel.tsx';
import { toggleSection } from '../features/section/section-card.tsx';
import { toggleWalls, WALLS_KEY } from '../features/walls/walls-panel.tsx';
import type { Panels } from '../screen/shortcuts.ts';

interface View {
  label: string;
  about: string;
  key?: string;
  icon: LucideIcon;
  isOn?: boolean;
  run(): void;
}

/**
 * The ways to look into the site. In the editor the checks keep their count here, and a level that is being tried leads back to it.
 * On a small screen they fold into one button.
 */
export function ViewBar({
  play,
  panels,
  showsMap,
}: {
  play: Play;
  panels: Panels;
  showsMap: boolean;
}): VNode {
  const { isEditing, mine } = play;
  const [isOpen, setOpen] = useState(false);
  const errors = isEditing
    ? play.inspection.checks.report?.findings.filter(({ level }) => level === 'error').length
    : undefined;
  const isTrying = mine.draft?.isOwn === true;
  // A level that holds a tool back does not show the view that goes with it either.
  const isTaught = (id: ExtraId): boolean => isEditing || !mine.world.brief.withheld.includes(id);
  const views: (View | false)[] = [
    isTrying && {
      label: 'Edit',
      about: 'Back to the editor',
      key: 'F2',
      icon: PencilRuler,
      run: () => play.switchMode(),
    },
    isTrying && {
      label: 'Tune',
      about: 'Speeds, slopes and prices',
      icon: SlidersHorizontal,
      run: () => panels.open('tune'),
    },
    (isEditing || (isTrying && mine.world.brief.rules.length > 0)) && {
      label: isEditing ? 'Events' : 'Timeline',
      about: isEditing ? 'Rules that make things happen in play' : 'Which rules have fired, and why',
      key: '0',
      icon: Zap,
      run: () => panels.open('events'),
    },
    { label: 'Map', about: 'The minimap', key: 'U', icon: MapIcon, isOn: showsMap, run: panels.toggleMap },
    {
      label: 'Ore',
      about: 'Ore, bench by bench',
      key: 'Z',
      icon: Layers,
      isOn: play.slice !== undefined,
      run: () => toggleSlice(play),
    },
    isTaught('pit') && {
      label: 'Section',
      about: 'A cut along any line',
      key: '6',
      icon: SectionIcon,
      run: () => toggleSection(play),
    },
    isFullMining(mine.world) &&
      isTaught('bolt') && {
        label: 'Walls',
        about: 'How near each wall is to its limit',
        key: WALLS_KEY,
        icon: WallIcon,
        isOn: play.showsWalls,
        run: () => toggleWalls(play),
      },
    !isEditing && {
      label: 'Charts',
      about: 'Cash, tonnes and costs',
      key: 'J',
      icon: ChartLine,
      run: () => panels.open('books'),
    },
    { label: 'Routes', about: 'Routes and reach', key: 'O', icon: Route, run: () => toggleRoutes(play) },
    !isEditing && {
      label: 'Traffic',
      about: 'Traffic and zones',
      key: 'P',
      icon: TrafficCone,
      run: () => play.showViews({ showsTraffic: true }),
    },
    !isEditing && {
      label: 'Time-lapse',
      about: 'A time-lapse of the pit, and a picture of it',
      key: '7',
      icon: Clapperboard,
      run: () => panels.open('timelapse'),
    },
    // The checks are for designers, so the campaign and a career leave them out.
    (isEditing || isTrying || (mine.world.campaign === null && !mine.world.options.career)) && {
      label: 'Checks',
      about: 'Check the level',
      key: 'K',
      icon: ListChecks,
      run: () => play.showViews({ showsChecks: true }),
    },
  ];
  return (
    <nav class={isOpen ? 'panel view-bar open' : 'panel view-bar'} aria-label="Views">
      {views
        .filter((view) => view !== false)
        .map(({ label, about, key, icon, isOn, run }) => (
          <button
            key={label}
            type="button"
            class={label === 'Edit' ? 'primary' : undefined}
            aria-pressed={isOn}
            {...tip(about, key)}
            onClick={() => {
              setOpen(false);
              run();
            }}
          >
            <StillIcon icon={icon} size={20} />
            {label}
            {label === 'Checks' && errors !== undefined && (
              <small class={errors > 0 ? 'bad' : 'good'}>{counted(errors, 'error')}</small>
            )}
          </button>
        ))}
      <button
        type="button"
        class="unfold"
        aria-label="Views"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
      >
        <StillIcon icon={isOpen ? X : Eye} size={20} />
        Views
        {!isOpen && errors !== undefined && errors > 0 && (
          <small class="bad">{counted(errors, 'error')}</small>
        )}
      </button>
    </nav>
  );
}
