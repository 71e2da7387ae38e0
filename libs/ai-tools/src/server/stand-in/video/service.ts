import { randomUUID } from 'node:crypto';
import type { Db } from '@krapao/db';
import { readRecord, writeRecord } from '@krapao/http/stand-in';
import type { FastifyInstance, FastifyReply } from 'fastify';
import sharp from 'sharp';
import * as z from 'zod/mini';
import { marked } from '../../sandbox-picture';
import { isUnsafe } from '../picture-fields';
import { mishapIn, receive, refuse } from '../play';
import { clipOf } from './clip';

const KIND = 'gemini-video';
const SIZES = { '16:9': { width: 512, height: 288 }, '9:16': { width: 288, height: 512 } };

export const videoRequest = z.strictObject({
  model: z.string().check(z.startsWith('gemini-omni-')),
  background: z.literal(true),
  input: z.tuple([
    z.strictObject({
      type: z.literal('image'),
      data: z.base64(),
      mime_type: z.enum(['image/png', 'image/jpeg', 'image/webp']),
    }),
    z.strictObject({ type: z.literal('text'), text: z.string().check(z.minLength(1)) }),
  ]),
  response_format: z.strictObject({
    type: z.literal('video'),
    aspect_ratio: z.enum(['16:9', '9:16']),
    duration: z.string().check(z.regex(/^([3-9]|10)s$/)),
    resolution: z.enum(['360p', '720p', '1080p', '4k']),
    delivery: z.literal('uri'),
  }),
});

interface Video {
  still: string;
  seconds: number;
  isRefused: boolean;
  wasAsked?: true;
}

const readVideo = async (db: Db, id: string): Promise<Video | undefined> => {
  const video = await readRecord<Video | { isDeleted: true }>(db, KIND, id);
  return video && 'still' in video ? video : undefined;
};

export async function startVideo(
  db: Db,
  { model, input: [image, { text }], response_format }: z.output<typeof videoRequest>,
  reply: FastifyReply,
): Promise<object> {
  const picture = Buffer.from(image.data, 'base64');
  const { width, height } = await sharp(picture).metadata();
  const noted = { model, response_format, picture: `${width}x${height}` };
  if (await receive(db, 'gemini', noted, text, reply)) return reply;
  const size = SIZES[response_format.aspect_ratio];
  const still = await marked(sharp(picture).resize(size), size).jpeg().toBuffer();
  const id = randomUUID();
  const mishap = mishapIn(text);
  const video: Video = {
    still: still.toString('base64'),
    seconds: Number.parseInt(response_format.duration) - Number(mishap === 'partial'),
    isRefused: mishap === 'refuse' || (await isUnsafe(picture)),
  };
  await writeRecord(db, KIND, id, video);
  return { id, status: 'queued' };
}

export function serveVideos(app: FastifyInstance, db: Db): void {
  app.get<{ Params: { id: string } }>(
    '/v1beta/interactions/:id',
    async ({ params: { id } }, reply) => {
      const video = await readVideo(db, id);
      if (!video) return refuse(reply, 404, 'No such interaction.');
      if (!video.wasAsked) {
        await writeRecord(db, KIND, id, { ...video, wasAsked: true });
        return { id, status: 'in_progress' };
      }
      const still = Buffer.from(video.still, 'base64');
      // A poll gives the clip inline, though the request asked for a `uri`, and repeats the input.
      const item = video.isRefused
        ? { type: 'text', text: 'I cannot make that video.' }
        : {
            type: 'video',
            mime_type: 'video/mp4',
            data: Buffer.from(await clipOf(still, video.seconds)).toString('base64'),
          };
      const given = { type: 'image', mime_type: 'image/jpeg', data: video.still };
      const steps = [
        { type: 'user_input', content: [given] },
        { type: 'model_output', content: [item] },
      ];
      return { id, status: 'completed', steps };
    },
  );
  app.delete<{ Params: { id: string } }>('/v1beta/interactions/:id', async ({ params }, reply) => {
    if (!(await readVideo(db, params.id))) return refuse(reply, 404, 'No such interaction.');
    await writeRecord(db, KIND, params.id, { isDeleted: true });
    return {};
  });
}
