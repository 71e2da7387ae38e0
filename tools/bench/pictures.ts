import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { AI_SOURCE, getThread, isActive, startJob } from '@krapao/ai-tools/contract';
import { GALLERY_PHOTO } from '@krapao/gallery/contract';
import { openAccount, post, systemAccount } from '@krapao/ledger';
import { testAccount, testReason } from '@krapao/ledger/testing';
import type { Picture } from '@krapao/media/contract';
import type { CallInput } from '@krapao/protocol';
import { addPeople, startCluster, type Cluster, type Person } from '@krapao/simulation/cluster';
import sharp, { type Sharp } from 'sharp';
import { report } from './support/measure';
import { uploadTo } from './support/upload-to';

type Order = CallInput<typeof startJob>;

const TARGET = { atMost: 400, unit: ' MB' };
const MEMBERS = 8;
const ORDERS: Order[] = [
  { tool: 'core', prompt: 'A cat', options: { count: 4 }, priceHundredths: 600 },
  { tool: 'fastUpscale', priceHundredths: 100 },
  { tool: 'plainUpscale', options: { scale: 4 }, priceHundredths: 0 },
  { tool: 'removeBackground', priceHundredths: 250 },
];

const plain = (width: number, height: number): Sharp =>
  sharp({
    create: { width, height, channels: 3, background: 'teal' },
    limitInputPixels: false,
  }).withMetadata({
    orientation: 6,
  });

/** Grain makes the files as heavy as a camera's. */
const grainy = (side: number): Sharp =>
  sharp(randomBytes(3 * (side / 2) ** 2), {
    raw: { width: side / 2, height: side / 2, channels: 3 },
  }).resize(side, side);

const largestPhotos = async (): Promise<Buffer[]> => [
  await plain(16_320, 12_240).jpeg({ optimiseCoding: false }).toBuffer(),
  await plain(16_320, 12_240).png({ compressionLevel: 1 }).toBuffer(),
  await plain(8000, 6000).jpeg({ progressive: true }).toBuffer(),
  await readFile(new URL('./support/200-megapixels.heic', import.meta.url)),
];

function addMembers({ db }: Cluster): Promise<Person[]> {
  return db.transaction(async (tx) => {
    const people = await addPeople(tx, MEMBERS, { pinHash: '', satang: 1, points: 0 });
    const from = await systemAccount(tx, 'credit', testAccount('issued'));
    for (const { id } of people) {
      const to = await openAccount(tx, {
        ownerId: id,
        asset: 'credit',
        name: testAccount('wallet'),
      });
      await post(tx, { reason: testReason('opening'), moves: [{ from, to, amount: 10_000 }] });
    }
    return people;
  });
}

/** One replica takes the largest photos of each kind at once, and then 32 picture jobs as well. */
export default async function benchPictures(): Promise<void> {
  const photos = await largestPhotos();
  const source = await grainy(1024).jpeg().toBuffer();
  const cluster = await startCluster(1);
  const replica = cluster.anyReplica();

  async function run(person: Person, order: Order): Promise<void> {
    const picture = !order.prompt && (await uploadTo<Picture>(replica, person, AI_SOURCE, source));
    const files = picture ? [{ id: picture.id, name: '' }] : [];
    const { threadId } = await replica.call(startJob, { ...order, files }, person);
    for (; ; await sleep(2000)) {
      const [job] = (await replica.call(getThread, { threadId }, person)).jobs;
      if (job?.status === 'done' && job.missing === 0) return;
      if (!job || !isActive(job.status)) throw new Error(JSON.stringify([order, job]));
    }
  }

  try {
    const people = await addMembers(cluster);
    const uploadPhotos = (): Promise<unknown>[] =>
      photos.map((photo) => uploadTo(replica, people[0] as Person, GALLERY_PHOTO, photo));
    await Promise.all(uploadPhotos());
    report('replica memory with the largest photos', await replica.peakMb(), TARGET);
    const jobs = people.flatMap((person) => ORDERS.map((order) => run(person, order)));
    await Promise.all([...jobs, sleep(3000).then(() => Promise.all(uploadPhotos()))]);
    report('replica memory with those and 32 picture jobs', await replica.peakMb(), TARGET);
  } finally {
    await cluster.stop();
  }
}
