export { pointsSource } from './accounts';
export { pointsModule } from './module';
export { bonusByFriend, bonusByStore } from './reports/bonuses';
export { payReward } from './reward';
export { OLD_IMPORTS, runImport } from './old/run-import';
export { pointsTerms } from './terms';
