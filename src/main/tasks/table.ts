import type { TaskContext } from './context';

/**
 * Work that is too heavy for an event loop, each piece loaded when first needed.
 * Inputs and results cross threads, so they must be plain data.
 */
const TASKS = {
  planSync: async () => (await import('../ingest/plan-sync')).planSync,
  ingestFiles: async () => (await import('../ingest/ingest-files')).ingestFiles,
  finishSync: async () => (await import('../ingest/finish-sync')).finishSync,
  drainInbox: async () => (await import('../ingest/inbox')).drainInbox,
  readMessageDetail: async () => (await import('../sessions/reader-tasks')).readMessageDetail,
  readMessageImage: async () => (await import('../sessions/reader-tasks')).readMessageImage,
  readOutline: async () => (await import('../sessions/reader-tasks')).readOutline,
  findInSession: async () => (await import('../sessions/reader-tasks')).findInSession,
  listForks: async () => (await import('../sessions/relations')).listForks,
  readSessionUsage: async () => (await import('../usage/session-usage')).readSessionUsage,
  readOverallUsage: async () => (await import('../usage/overall-usage')).readOverallUsage,
  search: async () => (await import('../search/search')).search,
  previewSizes: async () => (await import('../export/copy-tasks')).previewSizes,
  buildCopy: async () => (await import('../export/copy-tasks')).buildCopy,
  buildFile: async () => (await import('../export/build-file')).buildFile,
  saveExport: async () => (await import('../export/file-tasks')).saveExport,
  exportToBuffer: async () => (await import('../export/file-tasks')).exportToBuffer,
  exportToFolder: async () => (await import('../export/file-tasks')).exportToFolder,
  takeShareSnapshot: async () => (await import('../share/snapshot')).takeShareSnapshot,
  buildGoogleDocs: async () => (await import('../google/build-docs')).buildGoogleDocs,
  planExtract: async () => (await import('../transcripts/plan')).planExtract,
  writeTranscripts: async () => (await import('../transcripts/write')).writeTranscripts,
  finishExtract: async () => (await import('../transcripts/finish')).finishExtract,
  extractLeftOut: async () => (await import('../transcripts/extract-left-out')).extractLeftOut,
  planProbe: async () => (await import('../transcripts/probe-tasks')).planProbe,
  probeSessions: async () => (await import('../transcripts/probe-tasks')).probeSessions,
  saveSnapshot: async () => (await import('../snapshots/save-snapshot')).saveSnapshot,
  restoreSession: async () => (await import('../archive/restore')).restoreSession,
  listOtherHolders: async () => (await import('../archive/holders')).listOtherHolders,
  forgetSession: async () => (await import('../archive/forget')).forgetSession,
  backUpStore: async () => (await import('../archive/backup')).backUpStore,
  importStore: async () => (await import('../archive/backup')).importStore,
};

export type TaskName = keyof typeof TASKS;
type Tasks = { [Name in TaskName]: Awaited<ReturnType<(typeof TASKS)[Name]>> };
export type TaskInput<Name extends TaskName> = Parameters<Tasks[Name]>[1];
export type TaskResult<Name extends TaskName> = Awaited<ReturnType<Tasks[Name]>>;

export async function runTask<Name extends TaskName>(
  name: Name,
  context: TaskContext,
  input: TaskInput<Name>,
): Promise<TaskResult<Name>> {
  // The signature ties `input` and the result to `name`, which a lookup in the table forgets.
  const task = (await TASKS[name]()) as (context: TaskContext, input: unknown) => Promise<TaskResult<Name>>;
  return task(context, input);
}
