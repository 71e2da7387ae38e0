import { setImmediate } from 'node:timers/promises';
import { defineDownload, type Download } from '@krapao/http';
import type { Keys } from '@krapao/keys';
import { PDF_TYPE, renderPdf } from '@krapao/pdf';
import type { Language, ParsedInput } from '@krapao/protocol';
import { dateTimeText } from '@krapao/texts';
import { bangkokDay, formatHundredths } from '@krapao/thai';
import type { exportThread } from '../../contract';
import { plainText } from '../pipeline/plain-text';
import type { Job, Thread } from '../schema';
import { t } from '../texts';
import { readBranch } from './branch';
import { findThread } from './open-thread';

type Asked = ParsedInput<typeof exportThread> & { memberId: string };

interface Said {
  by: string;
  text: string;
  /** Its files, or its sources and cost. */
  notes: string[];
}

function exchangeOf(job: Job, thread: Thread, language: Language, plain: boolean): Said[] {
  const files = job.files?.filter(({ carried }) => !carried) ?? (job.parentId ? [] : thread.files);
  const names = files.map(({ name }) => name || t('transcript.picture')[language]).join(', ');
  const instead = t(job.resultIds.length > 0 ? 'transcript.drawn' : 'transcript.unanswered');
  return [
    {
      by: `${t('transcript.you')[language]} · ${dateTimeText(job.createdAt)[language]}`,
      text: job.prompt,
      notes: names ? [t('transcript.files', { names })[language]] : [],
    },
    {
      by: t('transcript.ai')[language],
      text: (plain ? plainText(job.text) : job.text) || instead[language],
      notes: [
        ...(job.grounding?.sources ?? []).map(({ title, url }) => `${title}: ${url}`),
        t('transcript.cost', { price: formatHundredths(job.charged) })[language],
      ],
    },
  ];
}

const markdownOf = (title: string, all: Said[]): string =>
  [
    `# ${title}`,
    ...all.flatMap(({ by, text, notes }) => [
      `## ${by}`,
      text,
      ...notes.map((note) => `> ${note}`),
    ]),
  ].join('\n\n') + '\n';

const pdfOf = (title: string, all: Said[]): Promise<Buffer> =>
  renderPdf(title, (pdf) => {
    pdf.text(title, { bold: true, size: 16 }).gap(10);
    for (const { by, text, notes } of all) {
      pdf.text(by, { bold: true }).text(text);
      for (const note of notes) pdf.text(note, { size: 9 });
      pdf.gap(10);
    }
  });

export function threadExport(keys: Keys): Download<Asked> {
  return defineDownload(keys, 'aichat/exportFile', async (db, asked: Asked) => {
    const { memberId, threadId, format, language } = asked;
    const thread = await findThread(db, memberId, threadId);
    if (!thread) return undefined;
    const all: Said[] = [];
    for (const job of await readBranch(db, thread.headId)) {
      all.push(...exchangeOf(job, thread, language, format === 'pdf'));
      // Reading a thousand answers' Markdown at one go would hold up every other request.
      await setImmediate();
    }
    const title = thread.title || t('transcript.untitled')[language];
    const name = `conversation-${bangkokDay(db.now())}`;
    return format === 'pdf'
      ? { name: `${name}.pdf`, type: PDF_TYPE, body: await pdfOf(title, all) }
      : { name: `${name}.md`, type: 'text/markdown; charset=utf-8', body: markdownOf(title, all) };
  });
}
