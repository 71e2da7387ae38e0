import { AwsV4Signer } from 'aws4fetch';
import type { FastifyRequest } from 'fastify';

export const ACCESS = { accessKeyId: 'SANDBOXACCESSKEY', secretAccessKey: 'sandbox-secret' };
export const REGION = 'ap-southeast-1';

const TOLERANCE_MS = 15 * 60_000;

/** Signs the request again, by the wall clock as the adapter does, and compares. */
export async function isSigned({ headers, url, body }: FastifyRequest): Promise<boolean> {
  const datetime = String(headers['x-amz-date']);
  const signedAt = Date.parse(datetime.replace(/^(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'));
  const names = /SignedHeaders=([^,]+)/.exec(headers.authorization ?? '')?.[1]?.split(';') ?? [];
  const signer = new AwsV4Signer({
    ...ACCESS,
    service: 'rekognition',
    region: REGION,
    datetime,
    allHeaders: true,
    method: 'POST',
    url: `http://${headers.host}${url}`,
    body: String(body),
    headers: names
      .filter((name) => name !== 'host')
      .map((name): [string, string] => [name, String(headers[name])]),
  });
  const isFresh = Math.abs(Date.now() - signedAt) < TOLERANCE_MS;
  return isFresh && (await signer.authHeader()) === headers.authorization;
}
