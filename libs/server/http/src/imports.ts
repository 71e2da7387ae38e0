import {
  MAX_IMPORT_BYTES,
  parseChoices,
  templatePath,
  type CsvImport,
  type ImportReply,
  type ImportReport,
  type ReadingChoices,
} from '@krapao/csv';
import type { Db } from '@krapao/db';
import { commonErrors, urlPathOf, type Language, type Reply } from '@krapao/protocol';
import type { FastifyRequest } from 'fastify';
import { isInMaintenance } from './restore-hold';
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
const MOST_LISTED = 5000;
const WORKBOOK_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export interface ImportRequest<Import extends CsvImport> {
  db: Db;
  caller: Import['by'] extends 'member' ? MemberCaller : StaffCaller;
  bytes: Uint8Array;
  /** For `readTable`. */
  choices: ReadingChoices;
  /** Then nothing may be saved. Nor may anything be where the report has a problem. */
  dryRun: boolean;
}

/** A module's `routes` for one import. Only `?save=true` is more than a dry run. Its template holds only headers, so anyone may fetch it. */
export function serveImport<const Import extends CsvImport>(
  declared: Import,
  run: (request: ImportRequest<Import>) => Promise<ImportReport>,
  template: (language: Language) => Promise<Buffer>,
): NonNullable<ServerModule['routes']> {
  const { path, by } = declared;
  return async (parent, { db, authenticate }) => {
    const callers = new WeakMap<FastifyRequest, MemberCaller | StaffCaller>();

    // Before the body is read, so that a stranger cannot fill our memory.
    async function onRequest(request: FastifyRequest): Promise<void> {
      if (by === 'member' && (await isInMaintenance(db))) {
        throw commonErrors.refusal('maintenance');
      }
      const caller = await (by === 'member'
        ? authenticate(request.headers, 'member')
        : authenticate(request.headers, 'staff', by));
      await countAgainstLimit(db, identityOf(caller), IMPORTS);
      callers.set(request, caller);
    }

    async function answer(request: FastifyRequest): Promise<Reply<ImportReply>> {
      const query = request.query as Record<string, unknown>;
      const dryRun = query.save !== 'true';
      const choices = parseChoices(query);
      if (!choices) throw commonErrors.refusal('invalid_input');
      const caller = callers.get(request) as ImportRequest<Import>['caller'];
      const bytes = (request.body as Buffer | undefined) ?? new Uint8Array();
      const {
        problems,
        remarks = [],
        ...counts
      } = await run({ db, caller, bytes, choices, dryRun });
      const data = {
        ...counts,
        saved: !dryRun && problems.length === 0 && !counts.awaitsApproval,
        problemCount: problems.length,
        problems: problems.toSorted((a, b) => (a.row ?? 0) - (b.row ?? 0)).slice(0, MOST_LISTED),
        remarkCount: remarks.length,
        remarks: remarks
          .toSorted((a, b) => b.kind.localeCompare(a.kind) || a.row - b.row)
          .slice(0, MOST_LISTED),
      };
      return { status_code: '200', message: 'success', data };
    }

    await parent.register(async (app) => {
      app.removeAllContentTypeParsers();
      app.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));

      const options = { bodyLimit: MAX_IMPORT_BYTES, onRequest, config: { import: declared } };
      app.post(urlPathOf(path), options, answer);

      const templates: Partial<Record<Language, Buffer>> = {};
      app.get(templatePath(declared), { config: options.config }, async (request, reply) => {
        const language = (request.query as { language?: unknown }).language === 'en' ? 'en' : 'th';
        const name = `${path.split('/').at(-1)}-${language}.xlsx`;
        void reply
          .type(WORKBOOK_TYPE)
          .header('content-disposition', `attachment; filename="${name}"`);
        return (templates[language] ??= await template(language));
      });
    });
  };
}
