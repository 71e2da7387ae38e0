import { MAX_IMPORT_ROWS, toCsv } from '@krapao/csv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cell, readTable } from '.';

const columns = {
  name: { ...cell.text(200), headers: ['name', 'ชื่อ'] },
  mobile: { ...cell.mobile, headers: ['mobile', 'เบอร์มือถือ'] },
  points: { ...cell.amount, headers: ['points', 'คะแนน'] },
  since: { ...cell.date, headers: ['register date', 'วันที่สมัคร'], optional: true },
};
const read = (file) => readTable(typeof file === 'string' ? Buffer.from(file) : file, columns);
const windows874 = (text) =>
  Buffer.from([...text].map((one) => one.charCodeAt(0)).map((c) => (c > 0xe00 ? c - 0xd60 : c)));

const PLAIN = 'name,mobile,points,register date\nมะลิ,0812345678,1250.50,2024-02-29\n';

test.each([
  ['plain', PLAIN],
  ['BOM and CRLF', `\uFEFF${PLAIN.replaceAll('\n', '\r\n')}`],
  ['semicolons', 'sep=;\nname;mobile;points;register date\nมะลิ;0812345678;1250,5;29.02.2024'],
  ['UTF-16 and tabs', Buffer.from(`\uFEFF${PLAIN.replaceAll(',', '\t')}`, 'utf16le')],
  ['big-endian UTF-16 without a BOM', Buffer.from(PLAIN, 'utf16le').swap16()],
  ['Windows-874', windows874(PLAIN)],
  ['title and blank rows', `รายงาน, ธันวาคม\n\n${PLAIN.replace('\n', '\n,,,\n')}\n\n`],
  ['the header twice', PLAIN + PLAIN.split('\n')[0]],
  [
    'Thai headers and figures',
    'วันที่สมัคร,ชื่อ,หมายเหตุ,คะแนน (แต้ม),เบอร์มือถือ\n29 ก.พ. ๒๕๖๗,มะลิ,x,"฿1,250.50",+66 81-234-5678',
  ],
  [
    'a spreadsheet’s habits',
    ' NAME ,Mobile,POINTS,Register_Date\nมะลิ ,812345678, "1,250.5",29/2/2567 0:00,,',
  ],
])('%s gives the same row', async (_name, file) => {
  expect(await read(file)).toEqual({
    problems: [],
    rows: [
      {
        row: expect.any(Number),
        name: 'มะลิ',
        mobile: '0812345678',
        points: 125050,
        since: '2024-02-29',
      },
    ],
  });
});

test.each([
  ['', 'no rows'],
  ['name,mobile,points\n', 'no rows'],
  ['PK\x03\x04', 'workbook'],
  [Buffer.concat([Buffer.from(PLAIN), Buffer.from([0xe0])]), 'damaged'],
  ['name,points\nA,1', 'lacks these columns: mobile'],
  ['name,ชื่อ,mobile,points\nA,B,0812345678,1', 'More than one column is name'],
  ['name,mobile,points\nA,8.12E+08,1', 'rounded'],
  ['name,mobile,points\n????,0812345678,1', 'garbled'],
  ['name,mobile,points\nA,0812345678,1,250.50', 'more cells'],
  ['name,mobile,points\nA,0812345678,1.250', '“1.250” is not an amount'],
  ['name,mobile,points\nA,0812345678,1\n"B,0812345679,1', 'never closed'],
])('%j is refused with its cause', async (file, cause) => {
  expect((await read(file)).problems.map((problem) => problem.cause.en)).toEqual([
    expect.stringContaining(cause),
  ]);
});

test('each bad cell is named by the row that a spreadsheet shows', async () => {
  const { problems } = await read('Title\nname,Mobile,points\n"two\nlines",0812345678,0\n\n,02,1');
  expect(problems.map(({ row, column }) => [row, column])).toEqual([
    [5, 'name'],
    [5, 'Mobile'],
  ]);
});

test('the limit on rows is met exactly', async () => {
  const only = { n: { ...cell.count, headers: ['n'] } };
  const file = (count) => Buffer.from(`n\n${'1\n'.repeat(count)}`);
  expect((await readTable(file(MAX_IMPORT_ROWS), only)).rows.length).toBe(MAX_IMPORT_ROWS);
  expect((await readTable(file(MAX_IMPORT_ROWS + 1), only)).problems[0].cause.en).toMatch(
    '200,000',
  );
});

test('what we export is read back as it was', async () => {
  const name = fc.stringMatching(/^[=+@ก-ฮa-z0-9-][ก-ฮa-z ,;"\n]{0,12}[a-z]$/);
  await fc.assert(
    fc.asyncProperty(name, async (written) => {
      const file = toCsv([
        ['name', 'mobile', 'points'],
        [written, '0812345678', '1,000.00'],
      ]);
      expect((await read(file)).rows).toMatchObject([{ name: written, mobile: '0812345678' }]);
    }),
  );
});

test('thousands may be grouped by spaces, or by points where a decimal comma settles it', () => {
  expect(['1 200', '1.200'].map(cell.count.parse)).toEqual([1200, null]);
  expect(['1.250.000,5', '1.250'].map(cell.amount.parse)).toEqual([125_000_050, null]);
});
