export { startCluster, type Cluster } from './cluster';
export { addPeople, cheapPinHash, PIN, productionPinHash, type Person } from './people';
export { KRAPAO } from './replica';
