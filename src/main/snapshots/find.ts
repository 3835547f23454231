import { dirname } from 'node:path';
import { openDiskSource } from '../archive/byte-source';
import type { StoredSession } from '../db/queries-sessions';
import { sessionLabel } from '../formats/txt';
import { listRuns } from '../hooks/journal';
import { isLocalPath } from '../ingest/project-paths';
import { findFiles } from '../find-files';
import { snapshotFolderOf } from './folder';

const BANNER_BYTES = 2048;

/** The snapshots of a session that lie in its project, or wherever hooks have lately saved one. */
export function findSnapshots(dataFolder: string, { sessionId, projectPath, repositoryPath }: StoredSession): string[] {
  const saved = listRuns(dataFolder).filter((run) => run.sessionId === sessionId && run.outcome === 'saved');
  const folders = [
    ...[projectPath, repositoryPath, dataFolder].filter(isLocalPath).map(snapshotFolderOf),
    ...saved.map(({ detail }) => dirname(detail)),
  ];
  return findFiles(folders, (path) => path.endsWith('.txt') && bannerOf(path).includes(sessionLabel(sessionId)));
}

function bannerOf(path: string): string {
  const file = openDiskSource(path);
  try {
    return file.read(0, BANNER_BYTES).toString();
  } finally {
    file.close();
  }
}
