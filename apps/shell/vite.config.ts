import { browserApp } from '@krapao/tools/vite';

const thai = (...domains: string[]): RegExp[] =>
  domains.map((domain) => new RegExp(`/${domain}/src/web/locales/th.json`));
const TABS = thai('home', 'shop', 'pos', 'ai-tools');
const HOME = /libs\/home\/.*\/(home-screen|quick-actions|.*-widget)\.tsx/;
const WIDGETS = ['wallet', 'points', 'kyc'];

export default browserApp('shell', {
  // Where most visits begin. These are fetched beside the first bundle, and not in steps after it.
  preloaded: {
    '/login': [/login-screen/, ...thai('auth')],
    '/home': [HOME, /-widget\.tsx/, ...TABS, ...thai(...WIDGETS)],
    '/products': [/web\/catalogue\/products-screen/, ...TABS],
  },
  // Each follows a package, or a run of them, that is slow to start.
  pauseBefore: [
    /frame\/src\/app-config\.ts/,
    /ui\/src\/controls\/button\.tsx/,
    /line\/src\/line-error\.ts/,
    /ui\/src\/theme\/system\.ts/,
    /frame\/src\/app-providers\.tsx/,
    /account\/src\/web\/routes\.tsx/,
    /shell\/src\/main\.tsx/,
  ],
  // Left alone, home is 34 files of a few hundred bytes.
  together: [
    /libs\/(ui\/src\/.*\/(screen|list-row|badge|chips|use-filter)|thai\/src\/(format-date|amount)|media\/src\/(contract\/pictures|web\/file-url)|api-client\/.*\/define-draft)\.tsx?$|components\/grid\/grid/,
    ...WIDGETS.map((domain) => new RegExp(`libs/${domain}/.*-widget\\.tsx`)),
    HOME,
  ],
});
