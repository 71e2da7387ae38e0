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
