// Engines may disagree on the last bit of Math.tan and Math.atan, so each result is rounded here.

/** Rise over run, to nine decimal places. */
export function slopeOf(degrees: number): number {
  return Math.round(Math.tan((degrees * Math.PI) / 180) * 1e9) / 1e9;
}

/** The grade in degrees, to a hundredth. */
export function gradeOf(rise: number, run: number): number {
  return Math.round((Math.atan2(rise, run) * 18000) / Math.PI) / 100;
}

/** The most whole millimetres that a step of `run` metres may rise or fall at this grade. */
export function riseLimit(degrees: number, run: number): number {
  return Math.ceil(slopeOf(degrees) * run * 1000);
}

/** A metre in the direction that is a share of a full turn from east towards south, to six decimal places. */
export function bearing(turns: number): [number, number] {
  const half = slopeOf(180 * turns);
  const part = (over: number): number => Math.round((1e6 * over) / (1 + half * half)) / 1e6 + 0;
  return [part(1 - half * half), part(2 * half)];
}
