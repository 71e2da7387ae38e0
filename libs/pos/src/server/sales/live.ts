import { parseInput, type RouteContext, serveLive } from '@krapao/http';
import type { FastifyInstance } from 'fastify';
import { getPulse, livePath } from '../../contract/sales';
import { ownStore } from '../stores/as-owner';
import { storeTopic } from '../stores/rows';

export function serveLiveStore(app: FastifyInstance, context: RouteContext): void {
  serveLive(app, context, livePath(':storeId'), async (caller, params) => {
    const input = parseInput(getPulse.input, params);
    return storeTopic((await ownStore({ db: context.db, caller, input })).id);
  });
}
