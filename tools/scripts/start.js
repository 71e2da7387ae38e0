import { install, run, startKrapao } from './run.js';

install();
run('nx run-many --target build --output-style=static');

const demo = startKrapao(['demo']);
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => demo.kill(signal));
demo.on('exit', (status) => process.exit(status ?? 1));
