import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import writeWorkbook from 'write-excel-file/node';
import { cell, readTable, templateOf } from '.';

const columns = {
  sku: { ...cell.text(50), headers: ['sku', 'รหัส'] },
  price: { ...cell.amount, headers: ['price', 'ราคา'], unit: 'baht', optional: true },
  since: { ...cell.date, headers: ['since', 'ตั้งแต่'], optional: true },
};
const read = (file, choices) => readTable(file, columns, choices);
const causesOf = ({ problems }) => problems.map(({ cause }) => cause.en);
const written = (...sheets) => writeWorkbook(...sheets).toBuffer();

const link = (id, type, target) => `<Relationship Id="${id}" Type="x/${type}" Target="${target}"/>`;
const text = (value, at = '') =>
  `<c ${at && `r="${at}"`} t="inlineStr"><is><t>${value}</t></is></c>`;
const HEADER = `<row>${['sku', 'price', 'since'].map((name) => text(name)).join('')}</row>`;

/** For what no writer at hand produces. Style 1 is a date. */
function workbookOf(rows, { after = '', shared = '', properties = '' } = {}) {
  const parts = {
    '_rels/.rels': `<R>${link('a', 'officeDocument', '/xl/workbook.xml')}</R>`,
    'xl/_rels/workbook.xml.rels': `<R>${link('s', 'worksheet', 'one.xml')}${link('t', 'sharedStrings', 'texts.xml')}${link('u', 'styles', 'styles.xml')}</R>`,
    'xl/workbook.xml': `<x:workbook><x:workbookPr ${properties}/><x:sheet name="One" r:id="s"/></x:workbook>`,
    'xl/styles.xml': '<s><cellXfs><xf numFmtId="0"/><xf numFmtId="14"/></cellXfs></s>',
    'xl/texts.xml': `<sst>${shared}</sst>`,
    'xl/one.xml': `<worksheet><sheetData>${HEADER}${rows}</sheetData>${after}</worksheet>`,
  };
  return zipSync(
    Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, strToU8(xml)])),
  );
}

test('numbers and dates are read by their values, however they are shown', async () => {
  const day = new Date('2023-03-04T23:30:00Z');
  const file = await written([
    ['รายการสินค้า'],
    [],
    ['รหัส', 'ราคา (บาท)', 'ตั้งแต่'],
    [
      { value: 7, format: '000' },
      { value: 0.1 + 0.2, format: '#,##0.000' },
      { value: day, format: 'm/d/yy' },
    ],
    [8850000000012, 1250.5, { value: day, format: '[$-107041E]d mmmm yyyy;@' }],
  ]);
  expect(await read(file)).toMatchObject({
    problems: [],
    rows: [
      { row: 4, sku: '007', price: 30, since: '2023-03-04' },
      { row: 5, sku: '8850000000012', price: 125_050, since: '2023-03-04' },
    ],
  });
});

test('rich text, formulas, merged cells and a Mac’s calendar are read', async () => {
  const rows = `<row r="2"><c t="s"><v>0</v></c><c><f>2*3</f><v>6</v></c><c s="1"><v>43527</v></c></row>
    <row r="3">${text('B &amp; C')}</row>`;
  const file = workbookOf(rows, {
    shared: '<si><r><t>ชา</t></r><r><t>เขียว</t></r><rPh><t>cha</t></rPh></si>',
    after: '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>',
    properties: 'date1904="1"',
  });
  expect((await read(file)).rows).toEqual([
    { row: 2, sku: 'ชาเขียว', price: 600, since: '2023-03-04' },
    { row: 3, sku: 'B & C', price: 600 },
  ]);
});

test.each(
  [
    [`<row>${text('A')}<c><f>2*3</f></c></row>`, 'never worked out'],
    ['<row><c><v>12345678901234567</v></c></row>', 'rounded'],
    [`<row>${text('A')}${text('x', 'E2')}</row>`, 'Column E holds data'],
    [
      `<row>${text('A')}<c/><c s="1"><v>44989</v></c></row><row>${text('B')}<c/>${text('25/4/2023')}</row>`,
      'may have swapped',
    ],
    [`<row>${text('A', 'XFD2')}</row>`, '200 columns'],
    [`<row r="9999999">${text('A')}</row>`, '200,000 rows'],
    [`<row>${text('a'.repeat(2e6))}</row>`, '64 kB'],
    ['<a>'.repeat(50), 'damaged'],
    ['<row/>'.repeat(2e6), 'unpacks to more'],
  ].map(([rows, cause]) => [cause, rows]),
)('a workbook is refused with “%s”', async (cause, rows) => {
  expect(causesOf(await read(workbookOf(rows)))).toEqual([expect.stringContaining(cause)]);
});

test('one long text that every row names counts each time', async () => {
  const file = workbookOf('<row><c t="s"><v>0</v></c></row>'.repeat(1000), {
    shared: `<si><t>${'a'.repeat(60_000)}</t></si>`,
  });
  expect(causesOf(await read(file))).toEqual([expect.stringContaining('unpacks to more')]);
});

test('the sheet with the header is found, and a choice is asked between two', async () => {
  const sheet = (name, ...data) => ({ sheet: name, data });
  const notes = sheet('Notes', ['Read me']);
  const [may, june] = ['May', 'June'].map((name) => sheet(name, ['sku'], [name]));
  expect((await read(await written([notes, may]))).rows).toMatchObject([{ sku: 'May' }]);

  const both = await written([notes, may, june]);
  expect(causesOf(await read(both))).toEqual(['Choose the sheet to import: Notes, May, June.']);
  expect((await read(both, { sheet: 'June' })).rows).toMatchObject([{ sku: 'June' }]);
});

test.each(['th', 'en'])('the %s template has a header that is understood', async (language) => {
  expect(causesOf(await read(await templateOf(columns)(language)))).toEqual([
    'The file has no rows.',
  ]);
});
