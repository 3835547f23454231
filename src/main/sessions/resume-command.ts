import type { StoredSession } from '../db/queries-sessions';
import { isWindowsPath } from '../ingest/project-paths';
import { posixWord, powerShellWord } from '../shell-words';

export function resumeCommandOf({ sessionId, projectPath, folder }: StoredSession): string {
  // The folder's name stands in for a project that no log names.
  return resumeCommand(sessionId, projectPath === folder ? null : projectPath);
}

/** What to paste into a shell to take a session up again: a POSIX shell, or PowerShell for a Windows folder. */
export function resumeCommand(sessionId: string, projectPath: string | null): string {
  const isWindows = projectPath !== null && isWindowsPath(projectPath);
  const word = (text: string) => {
    // oxlint-disable-next-line no-control-regex -- a pasted control character could end the command early
    const plain = text.replace(/[\u0000-\u001f\u007f-\u009f]/g, '?');
    if (/^[\w/.-]+$/.test(plain)) return plain;
    return isWindows ? powerShellWord(plain) : posixWord(plain);
  };
  const resume = sessionId.startsWith('-')
    ? `claude --resume=${word(sessionId)}`
    : `claude --resume ${word(sessionId)}`;
  if (projectPath === null) return resume;
  const folder = word(projectPath.replace(/^-/, './-'));
  return isWindows ? `cd -LiteralPath ${folder}; ${resume}` : `cd ${folder} && ${resume}`;
}
