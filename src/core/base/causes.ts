import type { z } from 'zod';

function figure(value: number | bigint): string {
  return value.toLocaleString('en-US');
}

/** Why a schema refused a figure, in words that follow the figure's name. */
export function causeOf({ issues }: z.ZodError): string {
  // The last check is the narrowest: a range comes after the test for a whole number.
  const issue = issues[issues.length - 1];
  switch (issue.code) {
    case 'too_small':
      return `cannot be less than ${figure(issue.minimum)}`;
    case 'too_big':
      return `cannot be more than ${figure(issue.maximum)}`;
    case 'not_multiple_of':
      return `must be a multiple of ${figure(issue.divisor)}`;
    case 'invalid_type':
      if (issue.expected === 'boolean') return 'must be on or off';
      return issue.expected === 'int' ? 'must be a whole number' : 'must be a number';
    default:
      return 'cannot be that';
  }
}
