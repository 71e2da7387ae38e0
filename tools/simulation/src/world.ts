import { openBills } from './bill-orders';
import type { Cluster } from './cluster';
import { type Database, databaseOf } from './database';
import { Model } from './model/model';
import { importOldMembers } from './old-system';
import { type Fees, populate, type Town } from './populate';
import { Tally } from './tally';

export interface World extends Town {
  cluster: Cluster;
  database: Database;
  model: Model;
  fees: Fees;
  /** The bots that have been bought so far. */
  bots: { code: string; ownerId: string }[];
  faults: Tally;
  /** Anything here fails the run. */
  problems: string[];
}

export async function createWorld(cluster: Cluster, fees: Fees): Promise<World> {
  const database = databaseOf(cluster);
  const model = new Model();
  await importOldMembers(cluster, model);
  const town = await populate(cluster, database, model, fees);
  const world = {
    ...town,
    cluster,
    database,
    model,
    fees,
    bots: [],
    faults: new Tally(),
    problems: [],
  };
  await openBills(world);
  return world;
}
