import { aiErrors, type ToolOptions } from '../../../contract';
import { poll } from '../poll';
import { contentOf, send, type Content } from '../send';
import { requireOwnAddress, type Gemini } from './client';

const DELETE_MS = 5000;
const GOOGLE_STORAGE = /\.(googleapis|googleusercontent)\.com$/;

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

/** Gives the interaction's address. */
async function start(
  gemini: Gemini,
  { model, picture, prompt, format }: VideoOrder,
  signal: AbortSignal,
): Promise<string> {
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
  return `${gemini.url}/v1beta/interactions/${encodeURIComponent(id)}`;
}

async function awaitClip(gemini: Gemini, at: string, signal: AbortSignal): Promise<Content> {
  const get = { method: 'GET', headers: gemini.headers, signal };
  async function ask(): Promise<Interaction | undefined> {
    const reply = await send(at, get);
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
  const download = new URL(requireOwnAddress(gemini, uri));
  download.searchParams.set('alt', 'media');
  const first = await fetch(download, { ...get, redirect: 'manual' });
  if (first.ok) return contentOf(first);

  // `fetch` would carry the key along a redirect, so the one hop to Google's storage is made without it.
  await first.body?.cancel();
  const next = URL.parse(first.headers.get('location') ?? 'none:', download);
  const isGoogles = next?.protocol === 'https:' && GOOGLE_STORAGE.test(next.hostname);
  return contentOf(
    await send(isGoogles ? next.href : requireOwnAddress(gemini, next?.href), {
      method: 'GET',
      signal,
    }),
  );
}

/** Google stores a background interaction with the member's photo, so it is deleted afterwards. */
export async function makeVideo<Kept>(
  gemini: Gemini,
  order: VideoOrder,
  signal: AbortSignal,
  keep: (clip: Content) => Promise<Kept>,
): Promise<Kept> {
  const at = await start(gemini, order, signal);
  try {
    return await keep(await awaitClip(gemini, at, signal));
  } finally {
    const request = {
      method: 'DELETE',
      headers: gemini.headers,
      signal: AbortSignal.timeout(DELETE_MS),
    };
    // It expires by itself, so a failure here is not worth the member's clip.
    await send(at, request)
      .then(({ body }) => body?.cancel())
      .catch(() => undefined);
  }
}
