export { faultOf, FAULTS, setFault, type Fault } from './faults';
export { html, Html } from '../html';
export { mountStandIns, type MountedStandIns } from './mount';
export {
  addRecords,
  countRecords,
  readRecord,
  readRecords,
  writeRecord,
  type SandboxRecord,
} from './records';
export type * from './stand-in';
