// @vitest-environment jsdom
import { cell, readTable, templateOf } from '@krapao/csv-reader';
import { openApp } from '@krapao/frame/testing';
import { serveImport } from '@krapao/http';
import { bootServer } from '@krapao/http/testing';
import { localeProblems } from '@krapao/testing';
import { screen } from '@testing-library/react';
import { afterAll, expect, test } from 'vitest';
import { ImportForm } from '.';
import en from './locales/en.json';
import th from './locales/th.json';

const PEOPLE = { path: 'people/import', by: 'member', makesStale: [] };
const COLUMNS = { mobile: { ...cell.mobile, headers: ['mobile'] } };
const saved = [];
const routes = serveImport(
  PEOPLE,
  async ({ bytes, choices, dryRun }) => {
    const { rows, problems, layout } = await readTable(bytes, COLUMNS, choices);
    if (!dryRun && problems.length === 0) saved.push(...rows.map(({ mobile }) => mobile));
    return { added: rows.length, changed: 0, unchanged: 0, problems, layout };
  },
  templateOf(COLUMNS),
);
const authenticators = { member: async () => ({ kind: 'member', memberId: '1' }) };
const server = await bootServer({ modules: () => [{ name: 'people', routes, authenticators }] });
afterAll(() => server.stop());

async function openForm() {
  saved.length = 0;
  const route = { path: '/', access: 'public', screen: () => <ImportForm of={PEOPLE} /> };
  const domains = [{ name: 'people', texts: { preload() {} }, routes: [route] }];
  const { user } = await openApp('/', { server, domains, as: { token: 'any' } });
  const choose = async (text) =>
    user.upload(await screen.findByLabelText('Excel or CSV file'), new File([text], 'people.csv'));
  return { user, choose };
}

test('an unknown column stops the save until it is mapped or skipped', async () => {
  const { user, choose } = await openForm();
  await choose('office,cell\n0811111111,0822222222');
  const cellColumn = await screen.findByLabelText('B: cell');
  expect(cellColumn).toHaveAccessibleDescription('Not understood: 0822222222');
  await user.selectOptions(cellColumn, 'mobile');
  await screen.findByText(/people.csv: 1\./);
  expect(screen.queryByRole('button', { name: 'Import' })).toBeNull();

  await user.selectOptions(screen.getByLabelText('A: office'), 'Skip this column');
  await user.click(await screen.findByRole('button', { name: 'Import' }));
  await screen.findByText(/^Imported/);
  expect(saved).toEqual(['0822222222']);
});

test('the template is a workbook that needs no session', async () => {
  const response = await fetch(`${server.url}/api/v1/people/import/template?language=en`);
  const { problems } = await readTable(new Uint8Array(await response.arrayBuffer()), COLUMNS);
  expect(problems[0].cause.en).toBe('The file has no rows.');
});

test('a bad file is explained, and a good one is saved only after its dry run', async () => {
  const { user, choose } = await openForm();

  await choose('mobile\n812345678\n12');
  expect(await screen.findByRole('listitem')).toHaveTextContent(
    'Row 3, mobile: “12” is not a mobile',
  );
  expect(screen.queryByRole('button', { name: 'Import' })).toBeNull();

  await choose('mobile\n812345678');
  const save = await screen.findByRole('button', { name: 'Import' });
  expect(saved).toEqual([]);
  await user.click(save);
  await screen.findByText('Imported: 1 new, 0 changed, 0 unchanged.');
  expect(saved).toEqual(['0812345678']);
});

test('a stranger is refused', async () => {
  const response = await fetch(`${server.url}/api/v1/people/import`, { method: 'POST', body: 'a' });
  expect(response.status).toBe(401);
});

test('both languages have every key', () => {
  expect(localeProblems({ th, en })).toEqual([]);
});
