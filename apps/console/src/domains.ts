import { homeConsole } from '@krapao/home/console';
import { staffConsole, type ConsoleDomain } from '@krapao/staff/console';

export const domains: ConsoleDomain[] = [
  staffConsole,
  homeConsole,
  // A domain with staff screens adds a line above this one.
];
