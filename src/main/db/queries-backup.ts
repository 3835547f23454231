import { accessSync, constants, statSync } from 'node:fs';
import { AppError } from '../../shared/errors';
import { errorCodeOf } from '../failures';
import { readVersion } from './migrations';
import { listSessionFiles } from './queries-archive';
import { listExports, recordExport } from './queries-export-history';
import { addToIndex, titleEntries } from './queries-search';
import {
  listBookkeepingKeys,
  readBookkeeping,
  readSettings,
  updateSettings,
  writeBookkeeping,
} from './queries-settings';
import { Store } from './store';

/** Settings that mean the same on another machine. */
const PORTABLE_SETTINGS = [
  'theme',
  'wordExportEnabled',
  'googleDocsExportEnabled',
  'redactLocalExports',
  'hookSnapshots',
];

const BACKUP_KEY_PREFIX = 'backup:';

export function copyStoreInto(store: Store, path: string): void {
  store.sql('VACUUM INTO ?').run(path);
}

/** File ids only ever grow, so the latest tells which sessions the backup holds. */
export function recordBackup(store: Store, path: string): void {
  const latestFileId = store.sql<number>('SELECT max(id) FROM files').pluck().get() ?? 0;
  writeBookkeeping(store, BACKUP_KEY_PREFIX + path, String(latestFileId));
}

export function listBackupsHolding(store: Store, sessionId: string): string[] {
  const [first] = listSessionFiles(store, sessionId);
  return listBookkeepingKeys(store, BACKUP_KEY_PREFIX).filter(
    (path) => first && Number(readBookkeeping(store, BACKUP_KEY_PREFIX + path)) >= first.id,
  );
}

export function openBackup(path: string): Store {
  const notABackup = new AppError('failed', `${path} is damaged, or is not an Omniscio backup. Nothing was imported.`);
  if (!statSync(path).isFile()) throw notABackup;
  // SQLite's own error names no file, and would be taken for the store's.
  accessSync(path, constants.R_OK);
  const backup = new Store(path, { readonly: true, fileMustExist: true });
  try {
    if (readVersion(backup) === 0 || backup.db.pragma('quick_check(1)', { simple: true }) !== 'ok') throw notABackup;
    return backup;
  } catch (error) {
    backup.close();
    throw /^SQLITE_(?:NOTADB|CORRUPT)/.test(errorCodeOf(error) ?? '') ? notABackup : error;
  }
}

/** Adds the backup's names, pins, settings and history. Where both stores have a say, this one's stands. */
export function mergeUserData(store: Store, backup: Store): void {
  const rowsOf = (table: string) => backup.sql<unknown[]>(`SELECT * FROM ${table}`).raw().all();
  const isKept = '(SELECT 1 FROM files WHERE session_id = ?)';
  store.write(() => {
    for (const [sessionId, ...marks] of rowsOf('session_marks')) {
      store
        .sql(`INSERT OR IGNORE INTO session_marks SELECT ?, ?, ?, ? WHERE EXISTS ${isKept}`)
        .run(sessionId, ...marks, sessionId);
      addToIndex(store, titleEntries(store, String(sessionId)));
    }
    for (const [sessionId] of rowsOf('forgotten')) {
      store.sql(`INSERT OR IGNORE INTO forgotten SELECT ? WHERE NOT EXISTS ${isKept}`).run(sessionId, sessionId);
    }
    for (const [key, value] of rowsOf('settings')) {
      if (PORTABLE_SETTINGS.includes(String(key))) {
        store.sql('INSERT OR IGNORE INTO settings VALUES (?, ?)').run(key, value);
      }
    }
    const excluded = [...readSettings(store).excludedProjects, ...readSettings(backup).excludedProjects];
    updateSettings(store, { excludedProjects: [...new Set(excluded)] });
    for (const record of listExports(backup)) recordExport(store, record);
  });
}
