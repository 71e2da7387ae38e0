import { defineConfig } from 'cypress';

export default defineConfig({
  viewportWidth: 360,
  viewportHeight: 740,
  defaultCommandTimeout: 15_000,
  e2e: { specPattern: '*.cy.ts', supportFile: false, fixturesFolder: false },
});
