import { staffConsole, type ConsoleDomain } from '@krapao/staff/console';

export const domains: ConsoleDomain[] = [
  staffConsole,
  // A domain with staff screens adds a line above this one.
];
