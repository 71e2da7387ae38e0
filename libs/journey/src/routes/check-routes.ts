import { dirname } from 'node:path';
import { checkConsoleRoutes, type ConsoleRoutePlan } from './check-console-routes';
import { checkMemberRoutes, type MemberRoutePlan } from './check-member-routes';
import { consoleRoutesOf, routesOf } from './route-tables';

const isWanted = (route: string): boolean => new RegExp(process.env.ROUTES ?? '').test(route);

/**
 * Tests every screen of the library whose `e2e` folder this is: it opens in both languages, passes
 * axe, and keeps to its share of JavaScript.
 */
export function checkRoutes(folder: string, plan: MemberRoutePlan & ConsoleRoutePlan = {}): void {
  const routes = routesOf(dirname(folder)).filter(isWanted);
  const consoleRoutes = consoleRoutesOf(dirname(folder)).filter(isWanted);
  const details = Object.entries(plan.details ?? {}).filter(([route]) => isWanted(route));
  const leadElsewhere = plan.leadElsewhere?.filter(isWanted);

  if (routes.length > 0)
    checkMemberRoutes(routes, { ...plan, details: Object.fromEntries(details), leadElsewhere });
  if (consoleRoutes.length > 0) checkConsoleRoutes(consoleRoutes, plan);
}
