import cypress from 'cypress';
import { tsImport } from 'tsx/esm/api';

const { memberRoutes, startDemo } = await tsImport('@krapao/journey', import.meta.url);

const demo = await startDemo();
try {
  const config = { baseUrl: demo.url, expose: { routes: memberRoutes() } };
  const result = await cypress.run({ project: import.meta.dirname, config });
  process.exitCode = result.totalFailed === 0 ? 0 : 1;
} finally {
  await demo.dispose();
}
