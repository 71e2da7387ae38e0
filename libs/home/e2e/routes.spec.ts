import { checkRoutes, inspect, LANGUAGES, logIn, readingTest as test, sees } from '@krapao/journey';

checkRoutes(import.meta.dirname, {
  details: { '/banner_uni': '/home' },
  leadElsewhere: ['/', '/maintenance'],
  consoleDetails: {
    '/surveys/:id': (page) => page.getByRole('button', { name: 'Read answers' }).first().click(),
  },
});

for (const language of LANGUAGES) {
  for (const [userId, why] of [
    ['demo-unverified', /with your ID card|ด้วยบัตรประชาชน/],
    ['demo-foreigner', /foreigners|ชาวต่างชาติ/],
  ]) {
    test(`${userId} is told why there is no card (${language})`, async ({ page }) => {
      await logIn(page, userId, language);
      await sees(page, why);
      await inspect(page, `home-${userId}-${language}`);
    });
  }
}
