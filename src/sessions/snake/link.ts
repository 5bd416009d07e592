/** What a snake session needs of its connection. */
export interface Link<Data> {
  send(data: Data): void;
  /** True while the peer has not taken what was sent. A session then skips ticks rather than queue them. */
  isCongested(): boolean;
  /** Valid input has arrived. */
  keepAlive(): void;
  /** Wraps a handler, so that a crash in it ends this session and no other. */
  guard<Value>(handler: (value: Value) => void): (value: Value) => void;
  close(outcome: string): void;
}
