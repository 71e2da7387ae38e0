import cypress from 'cypress';
import { tsImport } from 'tsx/esm/api';

const { startDemo } = await tsImport('../src/support/demo.ts', import.meta.url);
const { memberRoutes } = await tsImport('../src/support/routes.ts', import.meta.url);

const demo = await startDemo();
try {
  const config = { baseUrl: demo.url, expose: { routes: memberRoutes() } };
  const result = await cypress.run({ project: import.meta.dirname, config });
  process.exitCode = result.totalFailed === 0 ? 0 : 1;
} finally {
  await demo.dispose();
}
