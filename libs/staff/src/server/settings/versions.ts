import { defineVersions } from '../versions';

export const settingVersions = defineVersions(
  ({ value, scheduled }: { value: unknown; scheduled: { id: number }[] }) => [
    value,
    scheduled.map(({ id }) => id),
  ],
);
