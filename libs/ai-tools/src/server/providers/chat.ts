export interface Turn {
  role: 'user' | 'model';
  text: string;
}

/** A conversation to be answered, whoever the provider is. */
export interface Chat {
  model: string;
  instruction: string;
  turns: Turn[];
  signal: AbortSignal;
  write(text: string): void;
}

export const MAX_ANSWER_TOKENS = 8192;
