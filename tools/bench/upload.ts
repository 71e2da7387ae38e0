import { AI_VIDEO } from '@krapao/ai-tools/contract';
import { videoOf } from '@krapao/media/testing';
import { addPeople, startCluster, type Person } from '@krapao/simulation/cluster';
import { report } from './support/measure';
import { uploadTo } from './support/upload-to';

const SECONDS = 500;
const BYTES = 200 * 2 ** 20;

/** A video just inside the limit, through a replica into S3. */
export default async function benchUpload(): Promise<void> {
  const cluster = await startCluster(1);
  const replica = cluster.anyReplica();
  try {
    const opening = { pinHash: '', satang: 1, points: 0 };
    const [person] = await cluster.db.transaction((tx) => addPeople(tx, 1, opening));
    const video = await videoOf(SECONDS, Math.floor(BYTES / SECONDS) - 100);
    report('replica memory at rest', await replica.peakMb(), { unit: ' MB' });
    await uploadTo(replica, person as Person, AI_VIDEO, video);
    const peak = await replica.peakMb();
    report('replica memory during a 200 MB upload', peak, { atMost: 400, unit: ' MB' });
  } finally {
    await cluster.stop();
  }
}
