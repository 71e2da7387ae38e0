import { MAX_IMPORT_BYTES, type CsvImport, type ImportReply, type ImportReport } from '@krapao/csv';
import type { Db } from '@krapao/db';
import { commonErrors, urlPathOf, type Reply } from '@krapao/protocol';
import { readSetting } from '@krapao/settings';
import type { FastifyRequest } from 'fastify';
import { appSettings } from './app-settings';
import type { MemberCaller, StaffCaller } from './caller';
import { identityOf } from './calls/authenticate';
import { countAgainstLimit } from './calls/rate-limit';
import type { ServerModule } from './module';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The tests of access and oversight find imports by this. */
    import?: CsvImport;
  }
}

const IMPORTS = { name: 'imports', max: 200, windowSeconds: 3600 };
const PROBLEMS_SENT = 5000;

export interface ImportRequest<Import extends CsvImport> {
  db: Db;
  caller: Import['by'] extends 'member' ? MemberCaller : StaffCaller;
  bytes: Uint8Array;
  /** Then nothing may be saved. Nor may anything be where the report has a problem. */
  dryRun: boolean;
}

/** A module's `routes` for one import. Only `?save=true` is more than a dry run. */
export function serveImport<const Import extends CsvImport>(
  declared: Import,
  run: (request: ImportRequest<Import>) => Promise<ImportReport>,
): NonNullable<ServerModule['routes']> {
  const { path, by } = declared;
  return async (parent, { db, authenticate }) => {
    const callers = new WeakMap<FastifyRequest, MemberCaller | StaffCaller>();

    // Before the body is read, so that a stranger cannot fill our memory.
    async function onRequest(request: FastifyRequest): Promise<void> {
      if (by === 'member' && (await readSetting(db, appSettings.maintenance))) {
        throw commonErrors.refusal('maintenance');
      }
      const caller = await (by === 'member'
        ? authenticate(request.headers, 'member')
        : authenticate(request.headers, 'staff', by));
      await countAgainstLimit(db, identityOf(caller), IMPORTS);
      callers.set(request, caller);
    }

    async function answer(request: FastifyRequest): Promise<Reply<ImportReply>> {
      const dryRun = (request.query as { save?: unknown }).save !== 'true';
      const caller = callers.get(request) as ImportRequest<Import>['caller'];
      const bytes = (request.body as Buffer | undefined) ?? new Uint8Array();
      const { problems, ...counts } = await run({ db, caller, bytes, dryRun });
      const data = {
        ...counts,
        saved: !dryRun && problems.length === 0 && !counts.awaitsApproval,
        problemCount: problems.length,
        problems: problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)).slice(0, PROBLEMS_SENT),
      };
      return { status_code: '200', message: 'success', data };
    }

    await parent.register(async (app) => {
      app.removeAllContentTypeParsers();
      app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));

      const options = { bodyLimit: MAX_IMPORT_BYTES, onRequest, config: { import: declared } };
      app.post(urlPathOf(path), options, answer);
    });
  };
}
