import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { Driver } from './driver';

/** Word between replicas that something has changed. One can be lost, so never rely on it alone. */
export interface Signals {
  send(topic: string): void;
  /** Gives the way to stop listening. */
  on(topic: string, listener: () => void): () => void;
}

export function createSignals(driver: Driver): Signals {
  const self = randomUUID();
  const topics = new EventEmitter().setMaxListeners(0);
  let isListening = false;

  function receive(message?: string): void {
    if (message === undefined) topics.eventNames().forEach((topic) => topics.emit(topic));
    else if (!message.startsWith(self)) topics.emit(message.slice(self.length));
  }

  return {
    send(topic) {
      topics.emit(topic);
      driver.broadcast(self + topic);
    },
    on(topic, listener) {
      if (!isListening) driver.onBroadcast(receive);
      isListening = true;
      topics.on(topic, listener);
      return () => void topics.off(topic, listener);
    },
  };
}
