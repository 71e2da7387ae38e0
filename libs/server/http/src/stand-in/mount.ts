import formbody from '@fastify/formbody';
import type { Env } from '../env';
import type { ServerModule } from '../module';
import { injectFaults } from './faults';
import type { StandIn } from './stand-in';

export interface MountedStandIns {
  active: StandIn[];
  /** `env`, with the adapters pointed at the active stand-ins. */
  env: Env;
  module: ServerModule;
}

export function mountStandIns(
  standIns: readonly StandIn[],
  baseUrl: string,
  env: Env,
): MountedStandIns {
  const active = standIns.filter(({ realKey }) => !env[realKey]);
  const prefixOf = ({ name }: StandIn): string => `/sandbox/services/${name}`;

  const module: ServerModule = {
    name: 'stand-ins',
    migrations: import.meta.glob('./migrations/*.sql', {
      query: '?raw',
      import: 'default',
      eager: true,
    }),
    async routes(app, { db }) {
      await app.register(formbody);
      for (const standIn of active) {
        await app.register(
          async (scope) => {
            injectFaults(scope, db, standIn.name);
            await standIn.service(scope, db);
          },
          { prefix: prefixOf(standIn) },
        );
        await app.register(async (scope) => standIn.controls?.(scope, db), { prefix: '/sandbox' });
      }
    },
  };
  const pointers = active.map((standIn) => standIn.env(baseUrl + prefixOf(standIn)));
  return { active, module, env: Object.assign({}, env, ...pointers) };
}
