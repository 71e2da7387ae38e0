import type { UserConfig } from 'vite';

export function browserApp(name: string): UserConfig;
export function nodeApp(name: string, input: Record<string, string>): UserConfig;
