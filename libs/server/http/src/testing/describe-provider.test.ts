import { expect, test, vi } from 'vitest';
import { checkTestService } from './describe-provider';

const check = vi.fn();
const bank = { connect: () => check, moneyUrl: (env) => env.BANK_URL };

test('a rehearsal sends nothing to a live address, and checks a test one', async () => {
  const live = checkTestService(bank, { BANK_URL: 'https://api.bank.example' });
  await expect(live).rejects.toThrow('would move real money');
  expect(check).not.toHaveBeenCalled();
  await checkTestService(bank, { BANK_URL: 'https://api-sandbox.bank.example' });
  expect(check).toHaveBeenCalledOnce();
});
