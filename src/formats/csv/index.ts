import { attempt, Refusal } from '../../core/base/refusal.ts';
import { isLattice } from '../points.ts';
import { Question } from '../question.ts';
import { badElevation, type Hints, type Survey } from '../survey.ts';
import { readGrid } from './grid.ts';
import { headedAs } from './headings.ts';
import { checkIsGrid, knownColumns, leadingColumns, whichColumns } from './layout.ts';
import { type List, readList, surveyOfList } from './list.ts';
import { Table } from './table.ts';
import { previewOf, type Top, topOf } from './top.ts';

/** Up to this many rows of three numbers are a small grid, unless they are plainly points. */
const FEW_ROWS = 8;

/** Undefined if the table is a grid. */
function listIn(table: Table, top: Top, hints: Hints): List | undefined {
  const columns = hints.layout === 'grid' ? undefined : knownColumns(top, hints);
  if (columns) return readList(table, top, columns);
  if (top.sample.length === 0)
    throw badElevation('It holds no heights: neither a grid of numbers, nor rows headed x, y and z.');
  if (hints.layout) return hints.layout === 'points' ? readList(table, top, leadingColumns(top)) : undefined;
  const isNamed = headedAs(top.heading?.fields ?? []).flat().length >= 2;
  const bare = top.width === 3 && !isNamed ? attempt(() => readList(table, top, [0, 1, 2])) : undefined;
  const list = bare instanceof Refusal ? undefined : bare;
  if (list && isLattice(list.points)) return list;
  if (list && list.points.xs.length > FEW_ROWS)
    throw whichColumns(top, top.sample[0].line, 'these three columns could be points or a narrow grid', true);
  checkIsGrid(top, table.isSpaced);
  return undefined;
}

/** A grid of heights with north at the top, or rows of x, y and z with y north. */
export function readCsv(text: string, hints: Hints): Survey {
  if (hints.columns && hints.layout === 'grid')
    throw new Refusal('bad_argument', 'columns is for a list of points, and not for layout:grid.');
  const table = new Table(text);
  const top = topOf(table);
  const preview = previewOf(top);
  try {
    const list = listIn(table, top, hints);
    if (!list) return { ...readGrid(table, top, hints), table: { layout: 'grid', preview } };
    const headings = list.columns.map((column) => top.heading?.fields[column] ?? '');
    const columns = list.columns.map((column) => column + 1);
    return {
      ...surveyOfList(list, headings, top, hints),
      table: { layout: 'points', columns, headings, preview },
    };
  } catch (error) {
    throw error instanceof Question ? error.with({ preview }) : error;
  }
}
