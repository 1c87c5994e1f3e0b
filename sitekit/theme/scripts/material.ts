// The two streams that Material's script makes public.
type Stream<Value> = {
  subscribe(listener: (value: Value) => void): void;
  next(value: Value): void;
};

export const material = globalThis as unknown as {
  document$: Stream<Document>;
  location$: Stream<URL>;
};
