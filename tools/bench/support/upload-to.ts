import { randomUUID } from 'node:crypto';
import { uploadPath } from '@krapao/media/contract';
import { HEADERS, type Reply } from '@krapao/protocol';

export async function uploadTo<Stored>(
  { url }: { url: string },
  { token }: { token: string },
  { name }: { name: string },
  content: Buffer,
): Promise<Stored> {
  const response = await fetch(url + uploadPath(name), {
    method: 'POST',
    body: content as BodyInit,
    headers: {
      authorization: `Bearer ${token}`,
      'content-type': 'application/octet-stream',
      [HEADERS.idempotencyKey]: randomUUID(),
    },
  });
  if (!response.ok) throw new Error(await response.text());
  return ((await response.json()) as Reply<Stored>).data;
}
