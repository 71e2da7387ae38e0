import { resolve } from 'node:path';
import { readEnv, type Env } from '@krapao/http';
import * as z from 'zod/mini';
import { diskStore } from './disk-store';
import type { FileStore } from './file-store';
import { s3Store } from './s3-store';

export function openStore(env: Env): FileStore {
  if (!env.S3_BUCKET_URL)
    return diskStore(env.FILES_DIR || resolve(env.DATA_DIR || '.data', 'media'));
  const config = readEnv(env, {
    S3_BUCKET_URL: z.url({ protocol: /^https?$/ }),
    S3_REGION: z._default(z.string(), 'us-east-1'),
    S3_ACCESS_KEY_ID: z.string(),
    S3_SECRET_ACCESS_KEY: z.string(),
  });
  return s3Store(config.S3_BUCKET_URL.replace(/\/+$/, ''), {
    region: config.S3_REGION,
    accessKeyId: config.S3_ACCESS_KEY_ID,
    secretAccessKey: config.S3_SECRET_ACCESS_KEY,
  });
}
