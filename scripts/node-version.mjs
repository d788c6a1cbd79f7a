// This runs before anything is installed, so it cannot use a package to read ranges.

/** Whether a version is in a range such as `^20.19.0 || >=24.0.0`. Patch numbers are not compared. */
export function isInRange(version, range) {
  const [major, minor] = version.split('.').map(Number);
  return [...range.matchAll(/(\^|>=)(\d+)\.(\d+)/g)].some(([, sign, leastMajor, leastMinor]) =>
    major === Number(leastMajor) ? minor >= Number(leastMinor) : sign === '>=' && major > Number(leastMajor),
  );
}
