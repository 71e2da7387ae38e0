import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from './free-port';
import { findRclone } from './programs';

export interface TestS3 {
  /** The variables that point the server at it. */
  env: Record<string, string>;
  /** Where the bucket's objects lie as files. */
  directory: string;
  stop(): Promise<void>;
}

export function hasS3(): boolean {
  return findRclone() !== undefined;
}

/** A real S3 server on loopback, which checks signatures, with one empty bucket. */
export async function startS3(): Promise<TestS3> {
  const rclone = findRclone();
  if (!rclone)
    throw new Error('rclone 1.65 or newer was not found. Install it, or set RCLONE_PATH.');
  const root = await mkdtemp(join(tmpdir(), 'krapao-s3-'));
  const directory = join(root, 'bucket');
  await mkdir(directory);
  const address = `127.0.0.1:${await freePort()}`;
  const id = 'test-id';
  const secret = 'test-secret';
  const options = ['--addr', address, '--auth-key', `${id},${secret}`, '--config', ''];
  const child = spawn(rclone, ['serve', 's3', root, ...options], { stdio: 'ignore' });
  const exited = once(child, 'exit');

  while (!(await fetch(`http://${address}`, { method: 'HEAD' }).catch(() => false))) {
    if (child.exitCode !== null) throw new Error(`rclone ended with ${child.exitCode}.`);
    await sleep(50);
  }
  return {
    directory,
    env: {
      S3_BUCKET_URL: `http://${address}/bucket`,
      S3_ACCESS_KEY_ID: id,
      S3_SECRET_ACCESS_KEY: secret,
    },
    async stop() {
      child.kill('SIGKILL');
      await exited;
      await rm(root, { recursive: true, force: true });
    },
  };
}
