import { bootWithMedia } from '@krapao/media/testing';
import { renderPdf } from '@krapao/pdf';
import { DEFAULT_BRAND } from '@krapao/protocol';
import { staffModule } from '@krapao/staff/server';
import { addStaff } from '@krapao/staff/testing';
import { localeProblems } from '@krapao/testing';
import { coloursInPdf } from '@krapao/testing/documents';
import { outcomeOf } from '@krapao/testing/refusals';
import { currentBrand, setBrandHistory } from '@krapao/texts';
import sharp from 'sharp';
import { afterAll, expect, test, vi } from 'vitest';
import en from '../console/locales/en.json';
import th from '../console/locales/th.json';
import { contrastsOf, getBrand, LOGO_UPLOAD, paletteOf, parseColor, saveBrand } from '../contract';
import { BRAND_CHANGED } from './history';
import { brandModule } from './module';

const SECRET = { name: 'secret', uploadedBy: ['admin'], privacy: 'encrypted', longestSide: 100 };
const server = await bootWithMedia({
  modules: (platform) => [
    staffModule(platform, () => []),
    brandModule(platform),
    { name: 'secrets', uploads: [SECRET] },
  ],
});
afterAll(() => server.stop());

const admin = await addStaff(server, 'admin');
const MALI = {
  name: { th: 'มะลิ', en: 'Mali' },
  card: { th: 'มะลิเพย์', en: 'MaliPay' },
  points: { th: 'มะลิคอยน์', en: 'Petals' },
  primary: '#8a1538',
  secondary: '#ffd9a0',
};
const save = (change) => server.call(saveBrand, { ...MALI, ...change }, admin);
const served = async () => (await (await fetch(`${server.url}/config.json`)).json()).brand;

test('the default colours give today’s shades, and pass', async () => {
  const { colors } = DEFAULT_BRAND;
  expect(paletteOf(colors.primary, colors.secondary)).toEqual(colors);
  expect(contrastsOf(colors).filter(({ ratio, least }) => ratio < least)).toEqual([]);
  expect(await served()).toEqual(DEFAULT_BRAND);
  expect(localeProblems({ th, en })).toEqual([]);
});

test('a colour is read as style guides write it, and a grey has grey shades', () => {
  const typed = [' #8A1538 ', '8a1538', 'rgb(138, 21, 56)', '#8a153880', 'แดง'];
  expect(typed.map(parseColor)).toEqual(['#8a1538', '#8a1538', '#8a1538', null, null]);
  for (const shade of Object.values(paletteOf('#000000', '#ffffff')))
    expect(shade).toMatch(/^#(..)\1\1$/);
});

test.each([
  [{ primary: '#ff7a00' }, 'contrast_too_low'],
  [{ secondary: '#1030a0' }, 'contrast_too_low'],
  [{ name: { th: 'มะลิ', en: 'see evil.example' } }, 'invalid_input'],
  [{ name: { th: 'โทร ๐๘๑ ๒๓๔', en: 'Mali' } }, 'invalid_input'],
  [{ card: { th: '{{code}}', en: '<b>' } }, 'invalid_input'],
  [{ points: { th: ' ', en: 'Petals' } }, 'invalid_input'],
])('%j is refused', async (change, code) => {
  expect(await outcomeOf(save(change))).toBe(code);
});

test('a file that was uploaded for something else cannot become the logo', async () => {
  const { id } = await server.upload(admin, SECRET);
  expect(await outcomeOf(save({ logoFileId: id }))).toBe('file_not_found');
});

test('a brand applies at once, and a document keeps the one that it was issued under', async () => {
  const issued = server.db.now();
  server.clock.advance(60_000);
  const { version } = await server.call(getBrand, {}, admin);
  await save({ version, logoFileId: (await server.upload(admin, LOGO_UPLOAD)).id });

  const brand = await served();
  expect(brand).toMatchObject({ name: MALI.name, colors: { primary: MALI.primary } });
  const logo = await (await fetch(server.url + brand.logo)).arrayBuffer();
  expect(await sharp(logo).metadata()).toMatchObject({ format: 'png', width: 256, height: 256 });

  const draw = (pdf) => pdf.logo(32).text('Invoice', { color: 'primary' });
  const today = await renderPdf('Test', draw);
  const earlier = await renderPdf('Test', (pdf) => draw(pdf.issuedAt(issued)));
  expect(coloursInPdf(today)).toContain(MALI.primary);
  expect(coloursInPdf(earlier)).toContain(DEFAULT_BRAND.colors.primary);
  expect([today, earlier].map((pdf) => pdf.includes('/Subtype /Image'))).toEqual([true, false]);

  expect(await outcomeOf(save({ version }))).toBe('stale_version');
  await save({ primary: '#1b3a8a' });
  expect((await served()).logo).toBe(brand.logo);
  await save({ logoFileId: null });
  expect((await served()).logo).toBeUndefined();
});

test('a replica that did not make the change follows its signal', async () => {
  await save({});
  setBrandHistory([]);
  await server.db.transaction(async (tx) => tx.signal(BRAND_CHANGED));
  await vi.waitFor(() => expect(currentBrand().name).toEqual(MALI.name));
});
