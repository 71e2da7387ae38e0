import { startDemo } from './demo';

/** Seeds the demo once. Each test then starts from a copy, which is several times quicker. */
export default async function makeTemplate(): Promise<() => Promise<void>> {
  const demo = await startDemo();
  await demo.stop();
  process.env.DEMO_TEMPLATE = demo.dataDir;
  return demo.dispose;
}
