import type { GeoTIFFImage } from 'geotiff';
import { EARTH_RADIUS, steady, unitIn } from '../units.ts';
import EPSG from './epsg.json';

// What a GeoTIFF's keys say of its coordinate system. A fact may be in a key of its own, behind an EPSG code, in a
// title, or in the description that ESRI's programs put in place of a title. They are believed in that order.

export type GeoKeys = NonNullable<ReturnType<GeoTIFFImage['getGeoKeys']>>;

const MODEL = { projected: 1, geographic: 2 };
/** Degrees in one, by EPSG code. */
const ANGLES: Record<number, number> = {
  9101: 180 / Math.PI,
  9102: 1,
  9103: 1 / 60,
  9104: 1 / 3600,
  9105: 0.9,
  9106: 0.9,
  9122: 1,
};
/** By the value of ProjCoordTransGeoKey. */
const METHODS: Record<number, string> = { 7: 'Mercator', 17: 'Equidistant', 28: 'Equal Area' };
const UNITS: Record<number, number | undefined> = EPSG.units;
const CYLINDERS: Record<number, Cylinder | undefined> = EPSG.cylinders;

/** A projection of the world on to a cylinder. Its metres are true only along `parallel`. */
interface Cylinder {
  method: string;
  parallel: number;
  /** The y of the equator. */
  northing: number;
}

/** The texts about the plan and about heights. */
function titlesOf(keys: GeoKeys): [plan: string, heights: string] {
  const parts = [keys.PCSCitationGeoKey, keys.GTCitationGeoKey].map((text) =>
    `${text ?? ''}`.split(/ \+ |VERTCS/),
  );
  const [plan, heights] = [0, 1].map((side) => parts.map((each) => each[side] ?? '').join('|'));
  return [plan, `${heights}|${keys.VerticalCitationGeoKey ?? ''}`];
}

function parameterIn(title: string, name: string): number | undefined {
  const found = new RegExp(`"${name}",([-\\d.]+)`, 'i').exec(title);
  return found ? Number(found[1]) : undefined;
}

/** ESRI's description ends in the unit. In other titles a letter alone, as in `zone 33M`, is no unit. */
function lengthInTitle(title: string): number | undefined {
  const described = [...title.matchAll(/\bUNIT\["[^"]{0,80}",([\d.]+)/g)].at(-1);
  if (described) return Number(described[1]);
  const unit = unitIn(title.replace(/(?<![a-z(])(m|in)\b/gi, ''));
  return unit === 'degrees' ? undefined : unit;
}

function lengthOfSystem(code: number): number | undefined {
  return EPSG.systems.find(({ codes }) => codes.includes(code))?.metres;
}

export function kindOf(keys: GeoKeys): 'geographic' | 'projected' | 'unknown' {
  const model = keys.GTModelTypeGeoKey;
  if (model === MODEL.geographic) return 'geographic';
  const isProjected =
    model === MODEL.projected ||
    keys.ProjectedCSTypeGeoKey ||
    keys.ProjLinearUnitsGeoKey ||
    /PROJCS|LOCAL_CS/.test(titlesOf(keys)[0]);
  if (isProjected) return 'projected';
  return keys.GeographicTypeGeoKey ? 'geographic' : 'unknown';
}

/** Degrees in a unit of a geographic system; undefined for a unit that is not known. */
export function angleOf(keys: GeoKeys): number | undefined {
  const usual = EPSG.grads.includes(keys.GeographicTypeGeoKey) ? 9105 : 9102;
  return ANGLES[keys.GeogAngularUnitsGeoKey ?? usual];
}

/** Metres in a unit of the projection; undefined for a unit that is not known. */
export function lengthOf(keys: GeoKeys): number | undefined {
  const code = keys.ProjLinearUnitsGeoKey;
  if (code) return UNITS[code] ?? keys.ProjLinearUnitSizeGeoKey;
  return lengthOfSystem(keys.ProjectedCSTypeGeoKey) ?? lengthInTitle(titlesOf(keys)[0]) ?? 1;
}

/** Undefined if the file has no vertical system. */
export function verticalOf(keys: GeoKeys): { rise: number; isDepth: boolean } | undefined {
  const [, title] = titlesOf(keys);
  const code = keys.VerticalCSTypeGeoKey;
  const rise = UNITS[keys.VerticalUnitsGeoKey] ?? lengthOfSystem(code) ?? lengthInTitle(title);
  if (!rise && !code) return undefined;
  return { rise: rise ?? 1, isDepth: EPSG.depths.includes(code) || parameterIn(title, 'Direction') === -1 };
}

function cylinderOf(keys: GeoKeys, length: number): Cylinder | undefined {
  const known = CYLINDERS[keys.ProjectedCSTypeGeoKey];
  if (known) return known;
  const [title] = titlesOf(keys);
  const described = /PROJECTION\["(Mercator|Equidistant_Cyl|Plate_Carree|Cylindrical_Equal|Behrmann)/.exec(
    title,
  );
  const named = /(Pseudo|Web)[-_ ]Mercator/i.test(title) ? 'Mercator' : undefined;
  const method = METHODS[keys.ProjCoordTransGeoKey] ?? described?.[1] ?? named;
  if (!method) return undefined;
  const atEquator = Math.min(1, keys.ProjScaleAtNatOriginGeoKey ?? 1);
  const parallel =
    keys.ProjStdParallel1GeoKey ??
    parameterIn(title, 'Standard_Parallel_1') ??
    (Math.acos(atEquator) * 180) / Math.PI;
  const northing = keys.ProjFalseNorthingGeoKey ?? parameterIn(title, 'False_Northing') ?? 0;
  return { method, parallel, northing: northing * length };
}

/**
 * Metres on the ground in a metre of the map, east and north, at a northing in units of `length`. Undefined for the
 * projections of a region, whose metres are close to true. The Earth is taken for a sphere, which is right within 1%.
 */
export function stretchOf(keys: GeoKeys, y: number, length: number): [number, number] | undefined {
  const cylinder = cylinderOf(keys, length);
  if (!cylinder || !Number.isFinite(y)) return undefined;
  const girth = Math.cos((cylinder.parallel * Math.PI) / 180);
  const radii = (y * length - cylinder.northing) / EARTH_RADIUS;
  if (/Mercator/.test(cylinder.method)) {
    const both = steady(1 / Math.cosh(radii / girth) / girth);
    return [both, both];
  }
  if (/Equidistant|Plate/.test(cylinder.method)) return [steady(Math.cos(radii) / girth), 1];
  const east = Math.sqrt(1 - (radii * girth) ** 2) / girth;
  return [steady(east), steady(1 / east)];
}
