import { setTimeout } from 'node:timers/promises';
import type { Db, Queryable } from '@krapao/db';
import type { FastifyInstance } from 'fastify';
import { readRecord, writeRecord } from './records';

export const FAULTS = ['none', 'slow', 'failing', 'repeating'] as const;
export type Fault = (typeof FAULTS)[number];

const SLOW_MS = 4000;

export async function faultOf(db: Queryable, standIn: string): Promise<Fault> {
  return (await readRecord<{ fault: Fault }>(db, 'fault', standIn))?.fault ?? 'none';
}

export function setFault(db: Queryable, standIn: string, fault: Fault): Promise<void> {
  return writeRecord(db, 'fault', standIn, { fault });
}

/** `repeating` means something else for each service, so a stand-in looks that one up itself. */
export function injectFaults(app: FastifyInstance, db: Db, standIn: string): void {
  app.addHook('onRequest', async (_request, reply) => {
    const fault = await faultOf(db, standIn);
    if (fault === 'slow') await setTimeout(SLOW_MS);
    if (fault === 'failing') return reply.status(503).send({ message: 'Sandbox outage' });
    return undefined;
  });
}
