import { importedPoints, grantOldPoints } from './balances';
import { addHistory, countNewHistory } from './history';

/** The port of `old-system`. */
export const oldPoints = { importedPoints, grantOldPoints, countNewHistory, addHistory };
