import { sendFile, sendResumably, type Sending } from '@krapao/api-client';
import { resumablePath } from '../contract';
import { mayPass } from './may-pass';

/** By key, the uploads that arrived whole and have yet to be answered. */
const arrived = new Map<string, string>();

/** Sends a file so that a cut costs only what had not arrived, and then asks for it to be stored. */
export async function sendLarge<Stored>(
  purpose: string,
  content: Blob,
  sending: Sending,
): Promise<Stored> {
  const { key = '' } = sending;
  const path = arrived.get(key) ?? (await sendResumably(resumablePath(purpose), content, sending));
  arrived.delete(key);
  try {
    return await sendFile<Stored>(path, new Blob(), { ...sending, onProgress: undefined });
  } catch (error) {
    if (mayPass(error)) arrived.set(key, path);
    throw error;
  }
}
