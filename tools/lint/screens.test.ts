import { resolve } from 'node:path';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';

const eslint = new ESLint({ cwd: resolve(import.meta.dirname, '../..') });

async function refusals(filePath: string, code: string): Promise<(string | null)[]> {
  const [result] = await eslint.lintText(code, { filePath });
  return result.messages.map(({ ruleId }) => ruleId);
}

const BARE_FORM = "export { useForm } from 'react-hook-form';";

test.each([
  [BARE_FORM, 'no-restricted-imports'],
  ["export { Link } from 'react-router-dom';", 'no-restricted-imports'],
  ['void queryClient.invalidateQueries();', 'no-restricted-properties'],
])('a screen of either app may not write %s', async (code, rule) => {
  expect(await refusals('libs/home/src/web/sample.ts', code)).toEqual([rule]);
  expect(await refusals('libs/home/src/console/sample.ts', code)).toEqual([rule]);
});

test('the form hook alone uses react-hook-form’s', async () => {
  expect(await refusals('libs/form/src/use-call-form.ts', BARE_FORM)).toEqual([]);
});
