export type KeyValueStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export function memoryStorage(): KeyValueStorage {
  const values = new Map<string, string>();
  return {
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  };
}

/** A blocked or full storage throws. What it refuses is then kept for as long as the page lives. */
export function forgivingStorage(open: () => KeyValueStorage): KeyValueStorage {
  const refused = memoryStorage();
  const attempt = <Result>(work: (storage: KeyValueStorage) => Result): Result => {
    try {
      return work(open());
    } catch {
      return work(refused);
    }
  };
  return {
    getItem: (key) => refused.getItem(key) ?? attempt((storage) => storage.getItem(key)),
    setItem(key, value) {
      refused.removeItem(key);
      attempt((storage) => storage.setItem(key, value));
    },
    removeItem(key) {
      refused.removeItem(key);
      attempt((storage) => storage.removeItem(key));
    },
  };
}

/** Null where the key is missing or holds something that isn't JSON. */
export function readJson(storage: KeyValueStorage, key: string): unknown {
  try {
    return JSON.parse(storage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}
