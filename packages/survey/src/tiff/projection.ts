import { createRequire } from 'node:module';
import type { Point } from '@seg/measure';
import proj4 from 'proj4';

type GeoKeys = Partial<Record<string, unknown>>;

interface Converted {
  proj4: string;
  conversionParameters: { x: number };
  errors: object;
}

// Neither has types that resolve, and both are tables that load only when a GeoTIFF comes.
const load = createRequire(import.meta.url);
const definitionOf = (code: unknown): string | undefined => load('proj4-list')[`EPSG:${code}`]?.[1];

/** A PROJ definition, and what the file's coordinates are multiplied by for it. */
function systemOf(keys: GeoKeys): { definition: string; factor: number } | undefined {
  const isProjected = keys.GTModelTypeGeoKey === 1 || keys.ProjectedCSTypeGeoKey !== undefined;
  if (!isProjected && !keys.GeographicTypeGeoKey) return undefined;
  const listed = definitionOf(isProjected ? keys.ProjectedCSTypeGeoKey : keys.GeographicTypeGeoKey);
  if (listed) return { definition: listed, factor: 1 };
  const built: Converted = load('geotiff-geokeys-to-proj4').toProj4(keys);
  // A projection of the user's own names the geographic system that it is based on, which is no fault.
  const faults = Object.keys(built.errors).filter((fault) => fault !== 'bothGCSAndPCSAreSet');
  if (faults.length || /\+proj=longlat/.test(built.proj4) === isProjected) return undefined;
  const [shift = ''] =
    /\+(towgs84|datum)=\S+/.exec(definitionOf(keys.GeographicTypeGeoKey) ?? '') ?? [];
  return {
    definition: `${built.proj4.replace(/\+axis=\S+/, '')} ${shift}`,
    factor: built.conversionParameters.x,
  };
}

/** The metres in each unit, by its code. */
const LINEAR_UNITS: Record<number, number> = { 9001: 1, 9002: 0.3048, 9003: 1200 / 3937 };

/** The metres in a unit of a GeoTIFF's coordinates, and the way from those to longitude and latitude in WGS 84. */
export function projectionOf(keys: GeoKeys): { metres?: number; toEarth?(point: Point): Point } {
  const system = systemOf(keys);
  if (!system) return { metres: LINEAR_UNITS[keys.ProjLinearUnitsGeoKey as number] };
  const { definition, factor } = system;
  const { to_meter: unit = 1 } = new proj4.Proj(definition) as { to_meter?: number };
  const metres = /\+proj=longlat/.test(definition) ? undefined : unit * factor;
  // An old datum lies up to hundreds of metres from WGS 84, so one whose shift is not known gives no place.
  if (!/\+(towgs84=|datum=(?!NAD27)|ellps=(GRS80|WGS84)|a=6378137 )/.test(definition))
    return { metres };
  const projection = proj4(definition, 'WGS84');
  return { metres, toEarth: ([x, y]) => projection.forward([x * factor, y * factor]) };
}
