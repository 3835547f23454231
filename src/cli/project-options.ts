import type { Command } from 'commander';
import type { Core } from '../main/core';
import type { Host } from '../main/host';
import type { Project } from '../main/transcripts/project';
import { syncFirst, withCore } from './with-core';

export interface ProjectOptions {
  config?: string;
  project?: string;
  logRoot?: string;
  ignoreConfig?: true;
  all?: true;
  json?: true;
}

/** The flags that `extract`, `list` and `probe` share. */
export function addProjectOptions(command: Command): Command {
  return command
    .option('--config <path>', 'read this config file; its folder is the project root')
    .option('--project <path>', 'take this folder as the project root, and read no config from it')
    .option('--log-root <path>', 'read the logs in this `projects` folder')
    .option('--ignore-config', "disregard the config's include and exclude")
    .option('--json', 'print the result as JSON');
}

/** Null outside a configured project, and with `--all`. */
export async function chooseProject(options: ProjectOptions): Promise<Project | null> {
  if (options.all) return null;
  const { findProject } = await import('../main/transcripts/project');
  const project = findProject(process.cwd(), options);
  if (project && options.ignoreConfig) Object.assign(project.config, { include: [], exclude: [] });
  return project;
}

/** Gives `work` the core that holds the project's logs, or everyone's, up to date. */
export async function withSyncedLogs<Result>(
  host: Host,
  source: { project: Project | null; logRoot?: string },
  work: (core: Core) => Promise<Result>,
): Promise<Result> {
  const { withLogs } = await import('../main/transcripts/open-logs');
  return withCore(host, (archive) =>
    withLogs(archive, source, async ({ core, scope }) => {
      await syncFirst(core, scope);
      return work(core);
    }),
  );
}
