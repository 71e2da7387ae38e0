/** What a member sets out to do with a picture, likeliest first. Hubs group their tools by it. */
export const GOALS = [
  'remove',
  'background',
  'change',
  'enlarge',
  'restyle',
  'animate',
  'create',
] as const;
export type Goal = (typeof GOALS)[number];
