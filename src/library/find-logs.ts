import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mainLogName } from '../main/claude-log/layout';
import type { JsonObject } from '../main/claude-log/json';
import { LineSplitter, parseLine } from '../main/claude-log/lines';
import { Discovery } from '../main/ingest/discovery';
import { repositoryOf } from '../main/ingest/project-paths';
import { belongsTo, foldersOf } from '../main/transcripts/membership';
import type { DiscoveredLog } from './types';

export function findLogs(logRoot: string, root?: string): DiscoveredLog[] {
  const discovery = new Discovery();
  for (const folder of readdirSync(logRoot)) discovery.scanFolder(join(logRoot, folder));
  const folders = root === undefined ? null : foldersOf(root);
  const logs = discovery.files.flatMap(({ path, folder, name, sessionId }) => {
    if (sessionId === null || name !== mainLogName(sessionId)) return [];
    if (!folders) return toLog(path, sessionId);
    const projectPath = discovery.peek(path).cwd || folder;
    return belongsTo(folders, { projectPath, repositoryPath: repositoryOf(projectPath), folder })
      ? toLog(path, sessionId)
      : [];
  });
  return logs.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function toLog(path: string, id: string): DiscoveredLog {
  return {
    path,
    id,
    get bytes() {
      return readFileSync(path);
    },
    get records() {
      const records: JsonObject[] = [];
      const lines = new LineSplitter(0, (line) => {
        const record = parseLine(line);
        if (record) records.push(record);
      });
      lines.push(readFileSync(path));
      lines.endLine();
      return records;
    },
  };
}
