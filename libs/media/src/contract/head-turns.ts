/** A photograph cannot turn its head, so a face is checked by a picture of each of a few turns. */
export const TURNS = ['left', 'right', 'up', 'down'] as const;
export type Turn = (typeof TURNS)[number];
export const TURN_COUNT = 3;
