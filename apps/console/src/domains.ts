import { homeConsole } from '@krapao/home/console';
import { memberConsole } from '@krapao/member/console';
import { staffConsole, type ConsoleDomain } from '@krapao/staff/console';

export const domains: ConsoleDomain[] = [
  staffConsole,
  homeConsole,
  memberConsole,
  // A domain with staff screens adds a line above this one.
];
