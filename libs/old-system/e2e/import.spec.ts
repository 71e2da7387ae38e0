import { inspect, openDesk, readingTest as test } from '@krapao/journey';
import { expect } from '@playwright/test';
import writeWorkbook from 'write-excel-file/node';

test('an admin checks a workbook, and says what its unknown columns are', async ({
  browser,
  baseURL,
}) => {
  const born = { value: new Date('1985-03-04'), format: 'dd/mm/yyyy' };
  const buffer = await writeWorkbook([
    ['เบอร์มือถือ', 'Citizen ID', 'First name', 'เพศ', 'วันเกิด', 'Joined', 'Points', 'Branch'],
    [890000101, 1100000001012, 'Mrs. Somsri', 'หญิง', born, '11/25/2021', 1250.5, 'Silom'],
  ]).toBuffer();
  const desk = await openDesk(browser, baseURL, 'admin');
  await desk.goto('/console/old-system');
  const members = desk.getByRole('region', { name: /Members and points/ });
  await members
    .locator('input[type=file]')
    .setInputFiles({ name: 'members.xlsx', mimeType: 'application/zip', buffer });
  await expect(members.getByText('Not understood: Silom')).toBeVisible();
  await inspect(desk, 'import-unknown-columns');

  await members.getByLabel('F: Joined').selectOption('register date');
  await members.getByLabel('H: Branch').selectOption('Skip this column');
  await expect(members.getByText(/has no problems: 1 new/)).toBeVisible();
  await expect(members.getByLabel(/The date 3\/4\/2023/)).toHaveValue('month-first');
  await inspect(desk, 'import-ready');
  await desk.context().close();
});
