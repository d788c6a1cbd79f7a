import { DECK_CLEARANCE } from '../../../src/core/decks/pieces.ts';
import { type Plan, type Point, planOf } from '../../../src/core/geometry/plane.ts';
import { toPoint } from '../../../src/core/geometry/waypoint.ts';
import type { Body } from '../../../src/core/routing/body.ts';
import { anchorOffset } from '../../../src/core/traffic/position.ts';
import { subjectOf } from '../../../src/tools/play/selection.ts';
import { bendsOf, dot, strokeLine } from '../../drawing/pen.ts';
import { AMBER, Depth, RED, WHITE } from '../../drawing/units.ts';
import type { Layer, Stage } from '../../layer.ts';

function middleOf(body: Body, point: Point): Plan {
  const [x, y] = planOf(point);
  return [x + anchorOffset(body), y + anchorOffset(body)];
}

/** The route of the selected mover, or of the probe with a mark where each leg ends. */
export function routeLayer({ scene, play, view }: Stage): Layer {
  const pen = scene.add.graphics().setDepth(Depth.ghost);
  return {
    draw({ rest }) {
      const { mine, clock } = play;
      const { probe } = play.inspection;
      const pixel = 1 / view.scale;
      const subject = subjectOf(mine, play.inspection.selection);
      if (!subject && !probe) rest();
      pen.clear();
      if (subject?.kind === 'agent' && subject.agent.trip) {
        const { body } = mine.networkOf(subject.agent);
        const { ahead, goal } = subject.agent.trip;
        const [x, y] = clock.poseOf(mine, subject.agent);
        strokeLine(
          pen,
          bendsOf([...ahead.map((waypoint) => middleOf(body, toPoint(waypoint))), [x, y]]),
          AMBER,
          3 * pixel,
        );
        dot(pen, middleOf(body, goal), 6 * pixel, AMBER);
      }
      const finding = probe?.finding(mine);
      if (!probe || !finding || finding.start < 0 || probe.mode === 'chain') return;
      const { body, graph } = mine.nav.network(probe.body);
      const { route, line, legs, goal, start } = finding;
      // What is on a deck that is not showing, or under another, is drawn thin.
      const isShowing = (point: Point): boolean =>
        Math.abs(play.decks.heightAt(planOf(point)) - point[2]) < DECK_CLEARANCE;
      for (let from = 0, to = 1; to < line.length; to++) {
        if (to + 1 < line.length && isShowing(line[to + 1]) === isShowing(line[to])) continue;
        strokeLine(
          pen,
          bendsOf(line.slice(from, to + 1).map((point) => middleOf(body, point))),
          WHITE,
          (isShowing(line[to]) ? 3 : 0.8) * pixel,
        );
        from = to;
      }
      for (const leg of legs) dot(pen, middleOf(body, leg.to), 4 * pixel, WHITE);
      dot(pen, middleOf(body, graph.pointOf(start)), 7 * pixel, WHITE);
      if (goal) dot(pen, middleOf(body, goal), 7 * pixel, route?.found ? AMBER : RED);
    },
  };
}
