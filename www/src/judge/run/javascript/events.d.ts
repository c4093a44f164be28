// The package has no types of its own, and those for it need all of Node's.

declare module "events" {
  export default class EventEmitter {
    on(event: string, listener: (...values: never[]) => unknown): this;
    once(event: string, listener: (...values: never[]) => unknown): this;
    emit(event: string, ...values: unknown[]): boolean;
    listenerCount(event: string): number;
    static once(emitter: EventEmitter, event: string): Promise<unknown[]>;
  }
}
