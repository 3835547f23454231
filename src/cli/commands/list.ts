import type { Command } from 'commander';
import type { Host } from '../../main/host';
import { baseName, statusOf } from '../../shared/model/session';
import { pluralize } from '../../shared/format-values';
import { formatTable, note, print, printJson } from '../output';
import { addProjectOptions, chooseProject, withSyncedLogs, type ProjectOptions } from '../project-options';

export function addListCommand(program: Command, host: Host): void {
  addProjectOptions(program.command('list').description("list this project's sessions, or all of them outside one"))
    .option('--all', "list every project's sessions")
    .action((options: ProjectOptions) => runList(host, options));
}

async function runList(host: Host, options: ProjectOptions): Promise<void> {
  const project = await chooseProject(options);
  const { listEverySession, listProjectSessions, withholdingOf } = await import('../../main/transcripts/sessions');
  const sessions = await withSyncedLogs(host, { ...options, project }, async ({ store }) =>
    project ? listProjectSessions(store, project) : listEverySession(store),
  );
  const withholding = project && withholdingOf(project.config);
  const rows = sessions.map((session) => ({
    id: session.id,
    created: session.created,
    title: session.title,
    turns: session.turns,
    kind: session.kind || undefined,
    excluded: Boolean(withholding?.(session.id)),
    status: statusOf(session, host.now()),
    project: session.projectPath,
  }));
  if (options.json) return printJson(rows);

  if (project) print(`project root: ${project.root}\n`);
  if (rows.length === 0) return note(project ? 'This project has no sessions.' : 'There are no sessions.');
  const table = rows.map(({ id, created, title, turns, excluded, status, project: path }, index) => {
    const selection = excluded ? 'excluded' : sessions[index]?.hasConversation ? 'included' : 'empty';
    return [id, created, pluralize(turns, 'turn'), ...(project ? [selection] : [status, baseName(path)]), title];
  });
  print(formatTable(table, [2]));
}
