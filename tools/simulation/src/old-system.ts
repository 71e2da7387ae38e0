import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { oldMembersFile } from '@krapao/old-system/testing';
import type { Cluster } from './cluster';
import { oldPointsOf, type Leg, type Model } from './model/model';

// Less than a day's part, so that a run which passes midnight expects the same.
const POINTS = 45_050;

/** Imports members who have claimed their accounts. The replicas' jobs then release their points. */
export async function importOldMembers(cluster: Cluster, model: Model): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'krapao-old-'));
  const file = join(folder, 'members.csv');
  await writeFile(file, oldMembersFile(10).replaceAll('1250.50', String(POINTS / 100)));
  await cluster.run('import', 'members', file).finally(() => rm(folder, { recursive: true }));
  const imported = await cluster.db.query<{ id: string }>(
    `update member.members set line_user_id = 'U' || mobile where line_user_id is null returning id`,
  );
  const legs = imported.map(({ id }): Leg => [oldPointsOf(id), 'points', POINTS]);
  model.expect({ reason: 'old_import' }, legs);
  for (const { id } of imported) {
    model.expect({ reason: 'old_points' }, [
      [oldPointsOf(id), 'points', -POINTS],
      [id, 'points', POINTS],
    ]);
  }
}
