import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { localeProblems } from '@krapao/testing';
import { expect, test } from 'vitest';

const libs = join(import.meta.dirname, '../../../libs');
const folders = [
  ...readdirSync(libs).map((name) => join(name, 'src/server/locales')),
  ...readdirSync(join(libs, 'server')).map((name) => join('server', name, 'src/locales')),
].filter((folder) => existsSync(join(libs, folder)));
const read = (folder, language) =>
  JSON.parse(readFileSync(join(libs, folder, `${language}.json`), 'utf8'));

test('the locales of domains and of node libraries are found', () => {
  expect(folders).toContain(join('wallet/src/server/locales'));
  expect(folders).toContain(join('server/http/src/locales'));
});

test.each(folders)('%s has the same keys and placeholders in both languages', (folder) => {
  expect(localeProblems({ th: read(folder, 'th'), en: read(folder, 'en') })).toEqual([]);
});

test('so have the locales that a feature keeps for itself', () => {
  const own = readdirSync(libs, { recursive: true })
    .filter((path) => /web.[\w-]+.locales.th\.json$/.test(path))
    .map((path) => join(path, '..'));
  expect(own).not.toEqual([]);
  expect(
    own.flatMap((folder) => localeProblems({ th: read(folder, 'th'), en: read(folder, 'en') })),
  ).toEqual([]);
});

test('no text names the default brand, which an operator could not change', () => {
  const files = [libs, join(libs, '../apps')].flatMap((root) =>
    readdirSync(root, { recursive: true })
      .filter((path) => /locales.(th|en)\.json$/.test(path))
      .map((path) => join(root, path)),
  );
  expect(files.length).toBeGreaterThan(folders.length * 2);
  expect(files.filter((file) => /Krapao|GCARD|BigPoint/.test(readFileSync(file, 'utf8')))).toEqual(
    [],
  );
});
