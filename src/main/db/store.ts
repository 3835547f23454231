import { closeSync, mkdirSync, openSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { AppError } from '../../shared/errors';
import { errorCodeOf } from '../failures';
import { migrate } from './migrations';

export const STORE_FILE_NAME = 'omniscio.db';

/** Other writers hold the lock for milliseconds; only `forget` holds it for long. */
const BUSY_TIMEOUT_MS = 60_000;
const LOCK_POLL_MS = 1;
/** Larger pages write the archive's blocks faster, and leave more of the file unused. */
const PAGE_BYTES = 8192;
const WAL_BYTES_KEPT = 8 * 1024 * 1024;
const BULK_WAL_BYTES = 48 * 1024 * 1024;

/** A connection to the one database. Only code in this folder passes SQL to it. */
export class Store {
  readonly db: Sqlite.Database;
  /** A private store that vanishes when closed, for reading a log without archiving it. */
  readonly isTemporary: boolean;
  private readonly statements = new Map<string, Sqlite.Statement>();

  constructor(path: string, options: Sqlite.Options = {}) {
    const Database = loadDriver();
    this.db = new Database(path, { timeout: BUSY_TIMEOUT_MS, ...options });
    this.isTemporary = path === '';
  }

  /** `Row` is the caller's word for what its own SQL selects. */
  sql<Row = never>(source: string): Sqlite.Statement<unknown[], Row> {
    let statement = this.statements.get(source);
    if (!statement) this.statements.set(source, (statement = this.db.prepare(source)));
    return statement as Sqlite.Statement<unknown[], Row>;
  }

  /** Takes the write lock first, so that a concurrent writer makes it wait and not fail. */
  write<Result>(work: () => Result): Result {
    if (this.db.inTransaction) return work();
    this.retryWhileBusy(() => this.sql('BEGIN IMMEDIATE').run());
    try {
      const result = work();
      this.sql('COMMIT').run();
      return result;
    } finally {
      if (this.db.inTransaction) this.sql('ROLLBACK').run();
    }
  }

  /** Lets several reads see one state of the store. */
  read<Result>(work: () => Result): Result {
    return this.db.transaction(work).deferred();
  }

  /** A checkpoint waits for the disk, which an event loop must not. The workers' connections do them. */
  leaveCheckpointsToOthers(): void {
    this.db.pragma('wal_autocheckpoint = 0');
  }

  /** Each checkpoint waits for the disk twice, so a connection that writes hundreds of megabytes makes few of them. */
  checkpointRarely(): void {
    this.db.pragma(`wal_autocheckpoint = ${BULK_WAL_BYTES / PAGE_BYTES}`);
    this.db.pragma(`journal_size_limit = ${BULK_WAL_BYTES}`);
  }

  close(): void {
    this.db.close();
  }

  /**
   * SQLite's own waiting backs off to 100 ms, and would sleep through the gaps between a sync's transactions. It does
   * not wait at all where two connections want the same lock raised.
   */
  retryWhileBusy(takeLock: () => unknown): void {
    const deadline = performance.now() + BUSY_TIMEOUT_MS;
    this.db.pragma(`busy_timeout = ${LOCK_POLL_MS}`);
    try {
      for (;;) {
        try {
          return void takeLock();
        } catch (error) {
          if (!errorCodeOf(error)?.startsWith('SQLITE_BUSY') || performance.now() > deadline) throw error;
        }
      }
    } finally {
      this.db.pragma(`busy_timeout = ${BUSY_TIMEOUT_MS}`);
    }
  }
}

function loadDriver(): typeof Sqlite {
  const require = createRequire(import.meta.url);
  // Version 13 needs N-API 10, and crashes the process without it.
  if (Number(process.versions.napi) >= 10) return require('better-sqlite3');
  try {
    const Database: typeof Sqlite = require('better-sqlite3-node20');
    // It loads its native part only when first used.
    new Database(':memory:').close();
    return Database;
  } catch (cause) {
    const advice = 'Use Node 22.15 or later, or install Python and a C++ compiler and then Omniscio again.';
    throw new AppError('failed', `SQLite could not be built for Node ${process.version}. ${advice}`, { cause });
  }
}

export function openStore(dataFolder: string): Store {
  mkdirSync(dataFolder, { recursive: true, mode: 0o700 });
  const path = join(dataFolder, STORE_FILE_NAME);
  createPrivately(path);
  return prepare(new Store(path));
}

export function openTemporaryStore(): Store {
  return prepare(new Store(''));
}

/** SQLite gives its other files the mode of this one. */
export function createPrivately(path: string): void {
  try {
    // Never open an existing store by hand: closing it would drop this process's locks on it.
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if (errorCodeOf(error) !== 'EEXIST') throw error;
  }
}

function prepare(store: Store): Store {
  try {
    store.db.pragma(`page_size = ${PAGE_BYTES}`);
    migrate(store);
    store.db.pragma('synchronous = NORMAL');
    store.db.pragma(`journal_size_limit = ${WAL_BYTES_KEPT}`);
    return store;
  } catch (error) {
    store.close();
    throw error;
  }
}
