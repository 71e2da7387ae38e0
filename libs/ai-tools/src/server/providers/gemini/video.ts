import { aiErrors, type ToolOptions } from '../../../contract';
import { poll } from '../poll';
import { contentOf, send, type Content } from '../send';
import type { Gemini } from './client';

interface Interaction {
  id: string;
  status: string;
  steps?: { content?: { type: string; uri?: string }[] }[];
}

interface VideoOrder {
  model: string;
  picture: Blob;
  prompt: string;
  format: ToolOptions;
}

export async function makeVideo(
  gemini: Gemini,
  { model, picture, prompt, format }: VideoOrder,
  signal: AbortSignal,
): Promise<Content> {
  const data = Buffer.from(await picture.arrayBuffer()).toString('base64');
  const request = {
    model,
    background: true,
    input: [
      { type: 'image', data, mime_type: picture.type },
      { type: 'text', text: prompt },
    ],
    response_format: { type: 'video', resolution: '720p', delivery: 'uri', ...format },
  };
  const { id } = (await (await gemini.post('interactions', request, signal)).json()) as Interaction;

  const get = { method: 'GET', headers: gemini.headers, signal };
  async function ask(): Promise<Interaction | undefined> {
    const reply = await send(`${gemini.url}/v1beta/interactions/${encodeURIComponent(id)}`, get);
    const latest = (await reply.json()) as Interaction;
    return latest.status === 'queued' || latest.status === 'in_progress' ? undefined : latest;
  }
  const { status, steps = [] } = await poll(ask, gemini.pollMs, signal);
  if (status !== 'completed') throw aiErrors.refusal('provider_failed');
  const uri = steps
    .flatMap(({ content = [] }) => content)
    .find(({ type }) => type === 'video')?.uri;
  // A model that declines completes with words in place of a video.
  if (!uri) throw aiErrors.refusal('refused');
  // The key goes with the download, so it goes to Google alone.
  if (!uri.startsWith(`${gemini.url}/`)) throw aiErrors.refusal('provider_failed');
  const download = new URL(uri);
  download.searchParams.set('alt', 'media');
  return contentOf(await send(download.href, { ...get, redirect: 'follow' }));
}
