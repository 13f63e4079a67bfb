// Standard input as Node offers it: as a stream, and as lines.

import { Buffer } from "buffer/";

type Listener = (value?: unknown) => void;
/** Queues a task, to run when the program is idle. */
export type Later = (task: () => void) => void;

function emitter() {
  let listeners: { event: string; listener: Listener; isOnce: boolean }[] = [];
  const adding = (isOnce: boolean) =>
    function <T>(this: T, event: string, listener: Listener): T {
      listeners.push({ event, listener, isOnce });
      return this;
    };

  function emit(event: string, value?: unknown): void {
    const called = listeners.filter((entry) => entry.event === event);
    listeners = listeners.filter((entry) => entry.event !== event || !entry.isOnce);
    for (const { listener } of called) listener(value);
  }
  return { emit, methods: { on: adding(false), addListener: adding(false), once: adding(true) } };
}

/** `process.stdin`, on which all of the input is one chunk. */
export function stdin(input: string, later: Later) {
  const { emit, methods } = emitter();
  let [isText, isRead] = [false, false];
  const chunk = () => (isText ? input : Buffer.from(input));
  later(() => {
    emit("data", chunk());
    for (const event of ["readable", "end", "close"]) emit(event);
  });
  return {
    ...methods,
    fd: 0,
    isTTY: false,
    resume() {},
    pause() {},
    setEncoding() {
      isText = true;
      return this;
    },
    read() {
      const rest = isRead ? null : chunk();
      isRead = true;
      return rest;
    },
    async *[Symbol.asyncIterator]() {
      yield chunk();
    },
  };
}

/** What `readline.createInterface` gives. */
export function lines(input: string, later: Later) {
  const { emit, methods } = emitter();
  const all = input.replace(/\n$/, "").split("\n");
  const questions: Listener[] = [];
  let isClosed = false;

  function close(): void {
    if (isClosed) return;
    isClosed = true;
    emit("close");
  }

  later(() => {
    for (const line of all) (questions.shift() ?? ((text) => emit("line", text)))(line);
    close();
  });
  return {
    ...methods,
    close,
    question: (_: string, answer: Listener) => questions.push(answer),
    async *[Symbol.asyncIterator]() {
      yield* all;
    },
  };
}
