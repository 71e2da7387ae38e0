import { randomInt } from 'node:crypto';
import { TURN_COUNT, TURNS, type Turn } from '../contract';

/** The head turns to ask for: all different, and in an order that cannot be foreseen. */
export function drawTurns(): Turn[] {
  const left = [...TURNS];
  return Array.from({ length: TURN_COUNT }).flatMap(() => left.splice(randomInt(left.length), 1));
}
