import { posix } from 'node:path';
import { causes } from '../causes';
import { Unreadable } from '../unreadable';
import type { Sheet } from './sheet';
import { readSharedTexts, readStyles } from './workbook-cells';
import { openParts, type Attributes, type Parts } from './workbook-parts';
import { readMerges, workbookRows } from './workbook-rows';

const MAX_LISTED = 500;

async function tagsIn(parts: Parts, name: string, wanted: string): Promise<Attributes[]> {
  const found: Attributes[] = [];
  await parts.read(name, {
    open(tag, attributes) {
      if (tag === wanted && found.push(attributes) > MAX_LISTED)
        throw new Unreadable(causes.largeWorkbook);
    },
  });
  return found;
}

/** The parts that a part refers to, by their ids and by their kinds. */
async function linksOf(parts: Parts, name: string): Promise<Map<string, string>> {
  const folder = posix.dirname(name);
  const list = posix.join(folder, '_rels', `${posix.basename(name)}.rels`);
  const links = new Map<string, string>();
  for (const { Id = '', Type = '', Target = '' } of await tagsIn(parts, list, 'Relationship')) {
    const target = posix.resolve('/', folder, Target).slice(1);
    links.set(Id, target).set(posix.basename(Type), target);
  }
  return links;
}

/** The visible sheets of an .xlsx file, which are read as streams so that limits hold as they go. */
export async function workbookSheets(bytes: Uint8Array): Promise<Sheet[]> {
  const parts = await openParts(bytes);
  const main = (await linksOf(parts, '')).get('officeDocument') ?? '';
  const links = await linksOf(parts, main);
  const listed = await tagsIn(parts, main, 'sheet');
  if (listed.length === 0) throw new Unreadable(causes.notXlsx);

  const [{ date1904 = '' } = {}] = await tagsIn(parts, main, 'workbookPr');
  const workbook = {
    parts,
    texts: await readSharedTexts(parts, links.get('sharedStrings') ?? ''),
    styles: await readStyles(parts, links.get('styles') ?? '', ['1', 'true'].includes(date1904)),
  };
  const sheets = new Map<string, Sheet>();
  for (const { name = '', state = 'visible', ...rest } of listed) {
    const id = Object.entries(rest).find(([attribute]) => attribute.endsWith(':id'))?.[1];
    const part = links.get(id ?? '');
    if (state !== 'visible' || !part || sheets.has(part)) continue;
    const merges = await readMerges(parts, part);
    sheets.set(part, { name, rows: () => workbookRows(workbook, part, merges) });
  }
  return [...sheets.values()];
}
