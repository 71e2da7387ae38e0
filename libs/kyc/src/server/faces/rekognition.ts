import { readEnv, type Env } from '@krapao/http';
import { AwsClient } from 'aws4fetch';
import sharp from 'sharp';
import * as z from 'zod/mini';

const TIMEOUT_MS = 10_000;

/** A similarity from 0 to 100. `unusable`: one of the photos shows no face that can be compared. */
type Comparison = number | 'unusable' | { failure: string };
type CompareFaces = (document: Buffer, selfie: Buffer) => Promise<Comparison>;

const compared = z.object({ FaceMatches: z.array(z.object({ Similarity: z.number() })) });
const refused = z.object({ __type: z.string() });

/** As a JPEG, which keeps even a photographic PNG under the service's 5 MB. */
async function imageOf(photo: Buffer): Promise<{ Bytes: string }> {
  return { Bytes: (await sharp(photo).jpeg({ quality: 90 }).toBuffer()).toString('base64') };
}

function outcomeOf(status: number, body: unknown): Comparison {
  const matches = compared.safeParse(body).data?.FaceMatches;
  if (status === 200 && matches)
    return matches.length > 0
      ? Math.max(...matches.map(({ Similarity }) => Similarity))
      : 'unusable';
  const type = refused.safeParse(body).data?.__type.split('#').at(-1);
  // The service's way of saying that it found no face.
  return type === 'InvalidParameterException' ? 'unusable' : { failure: type ?? `HTTP ${status}` };
}

/** Amazon Rekognition's CompareFaces. Undefined without a key: officers then compare by eye. */
export function faceComparer(env: Env): CompareFaces | undefined {
  if (!env.REKOGNITION_ACCESS_KEY_ID) return undefined;
  const config = readEnv(env, {
    REKOGNITION_ACCESS_KEY_ID: z.string(),
    REKOGNITION_SECRET_ACCESS_KEY: z.string(),
    REKOGNITION_REGION: z._default(z.string(), 'ap-southeast-1'),
    REKOGNITION_URL: z.optional(z.url()),
  });
  const region = config.REKOGNITION_REGION;
  const url = config.REKOGNITION_URL ?? `https://rekognition.${region}.amazonaws.com/`;
  const client = new AwsClient({
    accessKeyId: config.REKOGNITION_ACCESS_KEY_ID,
    secretAccessKey: config.REKOGNITION_SECRET_ACCESS_KEY,
    service: 'rekognition',
    region,
    retries: 1,
  });

  return async (document, selfie) => {
    // The largest face of the source is used, so a card that is held up in the selfie cannot match itself.
    const [SourceImage, TargetImage] = await Promise.all([imageOf(selfie), imageOf(document)]);
    try {
      const response = await client.fetch(url, {
        method: 'POST',
        redirect: 'error',
        headers: {
          'content-type': 'application/x-amz-json-1.1',
          'x-amz-target': 'RekognitionService.CompareFaces',
        },
        // With no threshold every face comes back with its score, however low.
        body: JSON.stringify({ SourceImage, TargetImage, SimilarityThreshold: 0 }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      return outcomeOf(response.status, await response.json().catch(() => null));
    } catch {
      return { failure: 'no answer' };
    }
  };
}
