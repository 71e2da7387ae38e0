export { IGNORED, under, type Callers } from './cases';
export { describeAccess, statusOf } from './describe-access';
export { observe } from './observe';
export { plainRoutesOf } from './plain-routes';
