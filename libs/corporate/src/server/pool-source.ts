/** The port of `ai-tools`. */
export const poolSource = {
  name: { th: 'เครดิตองค์กร', en: 'Corporate credit' },
  accounts: async (): Promise<number[]> => [],
};
