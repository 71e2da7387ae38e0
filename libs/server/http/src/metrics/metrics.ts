import type { Db } from '@krapao/db';
import { Refusal } from '@krapao/protocol';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { databaseAnswers } from '../health';
import type { DatabaseGauge } from './gauges';

const SECONDS = [0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

interface Naming {
  name: string;
  help: string;
  labelNames: string[];
  registers: Registry[];
}

export interface Metrics {
  watch(app: FastifyInstance): void;
  countJob(queue: string, outcome: 'done' | 'failed'): void;
  /** In Prometheus's text format. */
  scrape(): Promise<string>;
}

export function createMetrics(db: Db, databaseGauges: readonly DatabaseGauge[]): Metrics {
  const register = new Registry();
  collectDefaultMetrics({ register });
  const named = (name: string, help: string, ...labelNames: string[]): Naming => ({
    name: `krapao_${name}`,
    help,
    labelNames,
    registers: [register],
  });

  const requests = new Counter(named('requests_total', 'Replies sent', 'route', 'status'));
  const durations = new Histogram({
    ...named('request_seconds', 'From a request to the end of its reply', 'route'),
    buckets: SECONDS,
  });
  const refusals = new Counter(named('refusals_total', 'Refused requests', 'code'));
  const jobRuns = new Counter(named('job_runs_total', 'Attempts at a job', 'queue', 'outcome'));
  const databaseUp = new Gauge(named('database_up', 'Whether this replica reaches the database'));
  const gauges = databaseGauges.map(({ name, help, label, read }) => ({
    gauge: new Gauge(named(name, help, label)),
    read,
  }));

  return {
    watch(app) {
      app.addHook('onResponse', (request, reply, done) => {
        // The pattern and never the path, which a caller could vary without end.
        const route = request.routeOptions.url ?? 'other';
        requests.inc({ route, status: reply.statusCode });
        durations.observe({ route }, reply.elapsedTime / 1000);
        done();
      });
      app.addHook('onError', (_request, _reply, error, done) => {
        if (error instanceof Refusal) refusals.inc({ code: `${error.scope}.${error.code}` });
        done();
      });
    },
    countJob: (queue, outcome) => jobRuns.inc({ queue, outcome }),
    async scrape() {
      const isUp = await databaseAnswers(db);
      databaseUp.set(Number(isUp));
      for (const { gauge, read } of gauges) {
        const rows = isUp ? await read(db) : [];
        gauge.reset();
        for (const { label, value } of rows) gauge.labels(label).set(value);
      }
      return register.metrics();
    },
  };
}
