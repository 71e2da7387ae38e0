import { templateOf } from '@krapao/csv-reader';
import { serveImport, type Platform, type ServerModule } from '@krapao/http';
import { OLD_HISTORY, OLD_MEMBERS } from '../contract';
import { importApproval } from './approve-import';
import { HISTORY_COLUMNS, MEMBER_COLUMNS } from './columns';
import type { OldPoints } from './old-points-port';
import { runImport } from './run-import';

export function oldSystemModule({ keys }: Platform, oldPoints: OldPoints): ServerModule {
  const importer = { keys, oldPoints };
  const members = serveImport(
    OLD_MEMBERS,
    (order) => runImport(importer, 'members', order),
    templateOf(MEMBER_COLUMNS),
  );
  const history = serveImport(
    OLD_HISTORY,
    (order) => runImport(importer, 'history', order),
    templateOf(HISTORY_COLUMNS),
  );
  return {
    name: 'old-system',
    calls: [importApproval(keys)],
    async routes(app, context) {
      await members(app, context);
      await history(app, context);
    },
  };
}
