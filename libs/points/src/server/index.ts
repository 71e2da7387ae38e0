export { pointsSource } from './accounts';
export { pointsModule } from './module';
export { bonusByFriend, bonusByStore } from './reports/bonuses';
export { foreseeReward, payReward } from './reward';
export { oldPoints } from './old/old-points';
export { pointsTerms } from './terms';
export { pointsEarnedOn, usablePoints } from './chat-ports';
export { bonusesToWithhold } from './reports/withholding';
