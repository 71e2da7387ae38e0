import type { PublicConfig } from '@krapao/protocol';
import ky from 'ky';
import { learnServerTime } from './server-clock';

export async function fetchPublicConfig(origin = location.origin): Promise<PublicConfig> {
  const response = await ky.get<PublicConfig>(`${origin}/config.json`, { retry: 1 });
  learnServerTime(response);
  return response.json();
}
