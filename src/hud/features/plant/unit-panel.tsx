import type { VNode } from 'preact';
import { settingName, settingsOf } from '../../../core/decks/machines.ts';
import type { Unit } from '../../../core/features/plant/network.ts';
import { adjust } from '../../../core/features/plant/orders.ts';
import { reportOf } from '../../../core/features/plant/report.ts';
import { selectionOf } from '../../../tools/features/camp/choosing.ts';
import { ConveyorTool } from '../../../tools/features/plant/conveyor-tool.ts';
import { portMarksOf } from '../../../tools/features/plant/ports.ts';
import type { Play } from '../../../tools/play/play.ts';
import { isAllowed } from '../../bars/actions.ts';
import { Rows } from '../../inspector/rows.tsx';
import { recipeRows } from './inspector.ts';

// The parts of the inspector that only a machine or a conveyor has.

interface UnitProps {
  play: Play;
  unit: Unit;
}

/** What it is doing, and why not. */
export function UnitState({ play, unit }: UnitProps): VNode {
  const { state, text } = reportOf(play.mine, unit);
  return (
    <p class={state === 'blocked' || state === 'untended' ? 'bad' : state === 'working' ? 'good' : undefined}>
      {play.plain(text)}
    </p>
  );
}

export function UnitSettings({ play, unit }: UnitProps): VNode | null {
  const { mine } = play;
  const { geology } = mine.content;
  const settings = unit.machine ? settingsOf(geology, unit.machine) : [];
  if (settings.length === 0) return null;
  const own = reportOf(mine, unit).setting;
  return (
    <fieldset class="row choices unit-settings">
      <legend>{unit.machine?.sorts ? 'Out of its side goes' : 'With what comes in'}</legend>
      {settings.map((setting) => (
        <button
          key={setting}
          type="button"
          aria-pressed={setting === own}
          onClick={() => setting === own || play.give(adjust, { setting, ...selectionOf(mine, unit.piece) })}
        >
          {settingName(geology, setting)}
        </button>
      ))}
    </fieldset>
  );
}

export function UnitRecipe({ play, unit: { machine } }: UnitProps): VNode | null {
  const rows = machine ? recipeRows(play.mine.content.geology, machine) : [];
  if (rows.length === 0) return null;
  return (
    <details>
      <summary>What a tonne is worth, before and after</summary>
      <Rows rows={rows} />
    </details>
  );
}

/** Begins a belt at each kind of outlet that has nothing at it. Rock that has not been crushed needs a chute. */
export function ConveyorButtons({ play, unit }: UnitProps): VNode {
  const free = isAllowed(play, 'plant')
    ? portMarksOf(play.mine, unit.piece).filter(({ state }) => state === 'free')
    : [];
  const style = unit.isCoarse ? 'chute' : 'belt';
  const { name } = play.mine.content.plant.conveyors[style];
  return (
    <>
      {(['out', 'side'] as const).map((is) => {
        const port = free.find((mark) => mark.port.is === is)?.port;
        const end = is === 'side' ? 'side' : unit.machine ? 'outlet' : 'head';
        return (
          port && (
            <button
              key={is}
              type="button"
              onClick={() => play.hand.use(new ConveyorTool(play.decks, style, port))}
            >
              {name} from its {end}
            </button>
          )
        );
      })}
    </>
  );
}
