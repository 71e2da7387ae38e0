import { countAgainstLimit, handle, type Handler } from '@krapao/http';
import { getVersions, reusePicture } from '../../contract';
import type { Pipeline } from '../pipeline/pipeline';
import { readVersions } from '../versions/read-versions';
import { copyForOrder } from '../versions/reuse-picture';

// Each costs us as much as an upload, and its sender next to nothing.
const COPIES = { name: 'ai-copies', max: 30, windowSeconds: 60 };

export function versionCalls({ platform, library }: Pipeline): Handler[] {
  return [
    handle(getVersions, ({ db, caller, input }) =>
      readVersions(db, platform.keys, caller.memberId, input.pictureId),
    ),
    handle(reusePicture, async ({ db, caller, input }) => {
      await countAgainstLimit(db, `member:${caller.memberId}`, COPIES);
      const { id } = await copyForOrder(db, library, caller.memberId, input);
      return { id };
    }),
  ];
}
