import type { Connection } from './connection.js';

/** This process's authenticated sockets. */
export interface Hub {
  /** Keeps the connection until its socket closes. */
  add: (connection: Connection) => void;
  ofUser: (userId: string) => Connection[];
  ofSession: (sessionId: string) => Connection[];
  sessionIds: () => string[];
  isEmpty: () => boolean;
}

type Index = Map<string, Set<Connection>>;

function keepIn(index: Index, key: string, connection: Connection): void {
  const connections = index.get(key) ?? new Set();
  index.set(key, connections.add(connection));
  connection.socket.once('close', () => {
    connections.delete(connection);
    if (connections.size === 0) index.delete(key);
  });
}

export function createHub(): Hub {
  const byUser: Index = new Map();
  const bySession: Index = new Map();
  return {
    add(connection) {
      keepIn(byUser, connection.userId, connection);
      keepIn(bySession, connection.sessionId, connection);
    },
    ofUser: (userId) => [...(byUser.get(userId) ?? [])],
    ofSession: (sessionId) => [...(bySession.get(sessionId) ?? [])],
    sessionIds: () => [...bySession.keys()],
    isEmpty: () => byUser.size === 0,
  };
}
