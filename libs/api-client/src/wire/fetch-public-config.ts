import type { PublicConfig } from '@krapao/protocol';
import ky from 'ky';
import { readJson } from './read-json';
import { learnServerTime } from './server-clock';

export async function fetchPublicConfig(origin = location.origin): Promise<PublicConfig> {
  const response = await ky.get(`${origin}/config.json`, { retry: 1 });
  learnServerTime(response);
  return readJson(response);
}
