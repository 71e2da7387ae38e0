import { MAX_IMPORT_ROWS, toCsv } from '@krapao/csv';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cell, readTable } from '.';

const columns = {
  name: { ...cell.text(200), headers: ['name', 'ชื่อ'] },
  mobile: { ...cell.mobile, headers: ['mobile', 'เบอร์มือถือ'] },
  points: { ...cell.amount, headers: ['points', 'คะแนน'], unit: 'points' },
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
  ['big-endian UTF-16', Buffer.from(`\uFEFF${PLAIN}`, 'utf16le').swap16()],
  [
    'a database’s forms',
    'name,mobile,points,register date,note\nมะลิ\0,0812345678,1250.5000,2024-02-28T18:30:00Z,NULL',
  ],
  ['Windows-874', windows874(PLAIN)],
  ['title and blank rows', `รายงาน, ธันวาคม\n\n${PLAIN.replace('\n', '\n,,,\n')}\n\n`],
  ['a total', `${PLAIN}รวมทั้งสิ้น,,"1,250.50",`],
  ['the header twice', PLAIN + PLAIN.split('\n')[0]],
  [
    'Thai headers and figures',
    'วันที่สมัคร,ชื่อ,หมายเหตุ,คะแนน (แต้ม),เบอร์มือถือ\n29 ก.พ. ๒๕๖๗ 10.30 น.,มะลิ,-,"฿1,250.50",+66 81-234-5678',
  ],
  [
    'a spreadsheet’s habits',
    ' NAME ,Mobile,POINTS,Register_Date\nมะลิ ,812345678, "1,250.5",29/2/2567 0:00,,',
  ],
])('%s gives the same row', async (_name, file) => {
  expect(await read(file)).toMatchObject({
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
  [Buffer.from('mobile,points,name\n0812345678,1,มะลิมะลิ').subarray(0, -1), 'garbled'],
  [Buffer.from(PLAIN, 'utf16le'), 'unknown encoding'],
  [Buffer.from('name,mobile,points\nJosé,0812345678,1', 'latin1'), 'garbled'],
  ['name,mobile,points\n#N/A,0812345678,1', 'formula failed'],
  ['name,mobile,points\nA,0812345678,120-', '“120-” is not an amount'],
  ['name,mobile,points\nNULL,0812345678,1', 'A value is needed'],
  ['name,mobile,points\nA,0812345678,5.000', '“5.000” is not an amount'],
  ['name,mobile,points,\nA,0812345678,1,250', 'Column D holds data'],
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

const causesOf = ({ problems }) => problems.map(({ cause }) => cause.en);

test('a column that holds data and is not understood must be mapped, or skipped on purpose', async () => {
  const file = Buffer.from('name,mobile,points (expired),balance,blank\nA,0812345678,60,100,');
  const unread = await readTable(file, columns);
  expect(causesOf(unread)).toEqual([
    'The header lacks these columns: points.',
    expect.stringContaining('C “points (expired)” holds data'),
    expect.stringContaining('D “balance” holds data'),
  ]);
  expect(unread.layout.columns.map(({ takenFor, samples }) => [takenFor, ...samples])).toEqual([
    ['name', 'A'],
    ['mobile', '0812345678'],
    [undefined, '60'],
    [undefined, '100'],
    [undefined, ''],
  ]);
  expect(await readTable(file, columns, { columns: { C: 'skip', D: 'points' } })).toMatchObject({
    problems: [],
    rows: [{ points: 10_000 }],
  });
  expect(
    causesOf(await readTable(file, columns, { columns: { C: 'constructor' } })),
  ).toContainEqual(expect.stringContaining('no field “constructor”'));
});

test('a file without a header cannot be mapped, which would lose its first row', async () => {
  const file = Buffer.from('A,0812345678,1\nB,0812345679,2');
  const choices = { columns: { A: 'name', B: 'mobile', C: 'points' } };
  expect(causesOf(await readTable(file, columns, choices))).toEqual([
    expect.stringContaining('no header'),
  ]);
});

const DATES = { date: { ...cell.date, headers: ['date'] } };
const readDates = (dates, choices) =>
  readTable(Buffer.from(`date\n${dates.join('\n')}`), DATES, choices);

test.each([
  [['3/4/2023', '11/25/2023'], undefined, 'month-first', ['2023-03-04', '2023-11-25']],
  [['3/4/2023', '25/11/2023'], undefined, 'day-first', ['2023-04-03', '2023-11-25']],
  [['3/4/2566', '2023-03-04'], undefined, 'day-first', ['2023-04-03', '2023-03-04']],
  [['3/4/2023 1:05 PM'], 'month-first', 'month-first', ['2023-03-04']],
])('the order of %j is judged by the whole column', async (written, dates, order, expected) => {
  const { rows, layout } = await readDates(written, { dates });
  expect([layout.columns[0].dates, rows.map(({ date }) => date)]).toEqual([order, expected]);
});

test('a column with both orders is refused', async () => {
  expect(causesOf(await readDates(['3/4/2023', '25/11/2023', '11/25/2023']))).toContain(
    'Row 3 has the day first, but row 4 has the month first. Use one order in the whole column.',
  );
});

test.each([
  ['2021-06-07T10:00:00+07:00', '2021-06-07'],
  ['2021-06-07 17:00:00.123+00', '2021-06-08'],
  ['2021-06-07T01:00:00+0900', '2021-06-06'],
  ['2021-06-07T00:00:00+09:00', '2021-06-07'],
  ['7 มิ.ย. 2564 เวลา 23.30 น.', '2021-06-07'],
  ['7.06.2021', '2021-06-07'],
])('%s is %s in Bangkok', (written, day) => expect(cell.date.parse(written)).toBe(day));

test('the limits on columns and on a row’s size are met exactly', async () => {
  const only = { n: { ...cell.text(70_000), headers: ['n'] } };
  const causesFor = async (text, choices) =>
    causesOf(await readTable(Buffer.from(text), only, choices));
  const wide = (count) => `n${','.repeat(count - 1)}last\n1`;
  expect(await causesFor(wide(200))).toEqual([]);
  expect(await causesFor(wide(201))).toEqual([expect.stringContaining('200 columns')]);
  expect(await causesFor(`n\n${'a'.repeat(65_536)}`)).toEqual([]);
  expect(await causesFor(`n\n${'a'.repeat(65_537)}`)).toEqual([expect.stringContaining('64 kB')]);
  for (const header of ['', 'n\n'])
    expect(await causesFor(header + ','.repeat(1e6))).toEqual([expect.stringContaining('64 kB')]);
});

test('a unit in a header must be the column’s own', async () => {
  expect(causesOf(await read('name,mobile,points (baht)\nA,0812345678,1'))).toContainEqual(
    expect.stringContaining('C “points (baht)” holds data'),
  );
});

test('somebody called Total is no total', async () => {
  const { rows, problems } = await read('name,mobile,points\nTotal,0812345678,1\nTotal,ask,1');
  expect([rows.map(({ row }) => row), problems.map(({ row }) => row)]).toEqual([[2], [3]]);
});

test('a control character in a text becomes a space, and a line break stays', () => {
  expect(cell.text(50).parse('VIP\u0007list\nNorth\u001b')).toBe('VIP list\nNorth');
});
