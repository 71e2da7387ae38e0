import { aiErrors, type ToolOptions } from '../../../contract';
import { INTERACTION_STATUSES } from '../codes';
import { hasEnded, poll } from '../poll';
import { contentOf, send, type Content } from '../send';
import { requireOwnAddress, type Gemini } from './client';
import { untilActive } from './files';
import { outputOf, type Interaction } from './interaction';

const DELETE_MS = 5000;
const GOOGLE_STORAGE = /\.(googleapis|googleusercontent)\.com$/;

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

async function download(gemini: Gemini, uri: string, signal: AbortSignal): Promise<Content> {
  const address = new URL(uri);
  address.searchParams.set('alt', 'media');
  const first = await fetch(address, { headers: gemini.headers, redirect: 'manual', signal });
  if (first.ok) return contentOf(first);

  // `fetch` would carry the key along a redirect, so the one hop to Google's storage is made without it.
  await first.body?.cancel();
  const location = first.headers.get('location');
  if (!location) throw aiErrors.refusal('provider_failed', { status: first.status });
  const next = URL.parse(location, address);
  const isGoogles = next?.protocol === 'https:' && GOOGLE_STORAGE.test(next.hostname);
  return contentOf(
    await send(isGoogles ? next.href : requireOwnAddress(gemini, next?.href), {
      method: 'GET',
      signal,
    }),
  );
}

async function awaitClip(gemini: Gemini, at: string, signal: AbortSignal): Promise<Content> {
  async function ask(): Promise<Interaction | undefined> {
    const reply = await send(at, { method: 'GET', headers: gemini.headers, signal });
    const latest = (await reply.json()) as Interaction;
    return hasEnded(INTERACTION_STATUSES, latest.status) ? latest : undefined;
  }
  const output = outputOf(await poll(ask, gemini.pollMs, signal));
  const video = output.find(({ type }) => type === 'video');
  // A model that declines completes with words in place of a video.
  if (!video) throw aiErrors.refusal('refused');
  // A poll gives it inline, whatever delivery was asked for.
  if (video.data) return [Buffer.from(video.data, 'base64')];

  const uri = requireOwnAddress(gemini, video.uri);
  await untilActive(gemini, { uri }, signal);
  return poll(() => download(gemini, uri, signal), gemini.pollMs, signal, 0);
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
