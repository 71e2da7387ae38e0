import type { Position } from '../contract';

const EARTH_RADIUS_METRES = 6_371_000;
const radians = (degrees: number): number => (degrees * Math.PI) / 180;
const haversine = (degrees: number): number => Math.sin(radians(degrees) / 2) ** 2;

export function metresBetween(a: Position, b: Position): number {
  const narrowing = Math.cos(radians(a.latitude)) * Math.cos(radians(b.latitude));
  const whole =
    haversine(b.latitude - a.latitude) + narrowing * haversine(b.longitude - a.longitude);
  return 2 * EARTH_RADIUS_METRES * Math.asin(Math.sqrt(Math.min(1, whole)));
}
