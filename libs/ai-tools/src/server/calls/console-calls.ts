import { handle, type Handler } from '@krapao/http';
import { readSettings } from '@krapao/settings';
import { bangkokMonth, startOfBangkokMonth } from '@krapao/thai';
import { and, countDistinct, gte, lt, sql, sum, type SQL } from 'drizzle-orm';
import { getUsage, listToolSettings, TOOLS, type JobStatus } from '../../contract';
import type { Pipeline } from '../pipeline/pipeline';
import { jobs } from '../schema';
import { aiSettings, readToolSettings } from '../settings';

const countOf = (...statuses: JobStatus[]): SQL<number> =>
  sql`count(*) filter (where ${jobs.status} in ${statuses})`.mapWith(Number);

const UNUSED = {
  members: 0,
  delivered: 0,
  failed: 0,
  cancelled: 0,
  earnedHundredths: 0,
  costSatang: 0,
};

export function consoleCalls({ engines }: Pipeline): Handler[] {
  return [
    handle(listToolSettings, async ({ db }) => {
      const values = await readSettings(db, aiSettings);
      return {
        tools: (await readToolSettings(db, TOOLS)).map(({ tool, on, rates }) => ({
          ...tool,
          on,
          rates,
          hasProvider: engines[tool.engine].barred(tool, true) === null,
        })),
        shared: Object.entries(aiSettings).map(([name, setting]) => ({
          ...setting,
          value: values[name as keyof typeof values],
        })),
      };
    }),
    handle(getUsage, async ({ db, input }) => {
      const from = startOfBangkokMonth(input.month);
      const rows = await db
        .select({
          tool: jobs.tool,
          members: countDistinct(jobs.memberId),
          delivered: countOf('done', 'stopped'),
          failed: countOf('failed'),
          cancelled: countOf('cancelled'),
          earnedHundredths: sum(jobs.charged).mapWith(Number),
          costSatang: sum(jobs.costSatang).mapWith(Number),
        })
        .from(jobs)
        .where(
          and(
            gte(jobs.createdAt, from),
            lt(jobs.createdAt, startOfBangkokMonth(bangkokMonth(from, 1))),
          ),
        )
        .groupBy(jobs.tool);
      return TOOLS.map(({ id, name }) => ({
        ...UNUSED,
        tool: id,
        name,
        ...rows.find(({ tool }) => tool === id),
      }));
    }),
  ];
}
