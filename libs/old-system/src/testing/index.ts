export { oldMembersFile } from './old-members-file';
