export { startCluster, type Cluster } from './cluster';
export { addPeople, PIN, productionPinHash, type Person } from './people';
export { KRAPAO } from './replica';
