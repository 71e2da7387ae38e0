import { defineErrors } from '@krapao/protocol';

export const bookErrors = defineErrors('prompt-book', {
  folder_name_exists: [409, 'Folder name exists'],
  prompt_name_exists: [409, 'Prompt name exists'],
  shelf_not_found: [404, 'Folder or category not found'],
  prompt_not_found: [404, 'Prompt not found'],
  too_many_folders: [409, 'Too many folders'],
  too_many_prompts: [409, 'Too many prompts'],
});

export const bookStaffErrors = defineErrors('prompt-book-console', {
  category_in_use: [409, 'The category is not empty'],
  wrong_level: [400, 'A prompt belongs in a subcategory, and a subcategory in a main category'],
});
