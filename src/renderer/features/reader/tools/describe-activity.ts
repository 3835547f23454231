import {
  BookOpen,
  Bot,
  Brain,
  FilePen,
  FileText,
  Globe,
  ListTodo,
  MessageCircleQuestion,
  Search,
  SquareTerminal,
  Wrench,
  type LucideIcon,
} from 'lucide-react';
import type { Message } from '../../../../shared/model/message';
import { pluralize } from '../../../../shared/format-values';

interface Activity {
  icon: LucideIcon;
  tools: string[];
  describe: (count: number) => string;
  /** The summary of such a call is a path, and a file counts once however often it is touched. */
  isAboutFiles?: true;
}

const times = (count: number) => (count === 1 ? 'once' : `${count} times`);

const OTHER: Activity = { icon: Wrench, tools: [], describe: (count) => `used ${pluralize(count, 'tool')}` };
const THINKING: Activity = { icon: Brain, tools: [], describe: () => 'thought' };
const OUTPUT: Activity = { icon: SquareTerminal, tools: [], describe: () => 'output' };

/** In the order in which a summary names them. */
const ACTIVITIES: Activity[] = [
  THINKING,
  {
    icon: FileText,
    tools: ['Read', 'NotebookRead'],
    isAboutFiles: true,
    describe: (count) => `read ${pluralize(count, 'file')}`,
  },
  { icon: Search, tools: ['Grep', 'Glob', 'LS'], describe: (count) => `searched ${times(count)}` },
  { icon: Globe, tools: ['WebFetch', 'WebSearch'], describe: (count) => `used the web ${times(count)}` },
  {
    icon: FilePen,
    tools: ['Edit', 'MultiEdit', 'Write', 'NotebookEdit'],
    isAboutFiles: true,
    describe: (count) => `edited ${pluralize(count, 'file')}`,
  },
  { icon: SquareTerminal, tools: ['Bash', 'PowerShell'], describe: (count) => `ran ${pluralize(count, 'command')}` },
  { icon: Bot, tools: ['Task', 'Agent'], describe: (count) => `started ${pluralize(count, 'subagent')}` },
  { icon: ListTodo, tools: ['TodoWrite', 'TaskCreate', 'TaskUpdate'], describe: () => 'updated the task list' },
  { icon: MessageCircleQuestion, tools: ['AskUserQuestion'], describe: () => 'asked you' },
  { icon: ListTodo, tools: ['EnterPlanMode', 'ExitPlanMode'], describe: () => 'planned' },
  { icon: BookOpen, tools: ['Skill'], describe: (count) => `used ${pluralize(count, 'skill')}` },
  OTHER,
  OUTPUT,
];

export function activityOf(message: Message): Activity {
  if (message.kind === 'tool') return ACTIVITIES.find(({ tools }) => tools.includes(message.name)) ?? OTHER;
  return message.kind === 'thinking' ? THINKING : OUTPUT;
}

/** `Read 3 files, edited 1 file, ran 2 commands` */
export function describeActivity(messages: Message[]): string {
  const summary = ACTIVITIES.flatMap((activity) => {
    const own = messages.filter((message) => activityOf(message) === activity);
    const count = activity.isAboutFiles ? new Set(own.map(({ text }) => text)).size : own.length;
    return count > 0 ? [activity.describe(count)] : [];
  }).join(', ');
  return summary.charAt(0).toUpperCase() + summary.slice(1);
}

/** `mcp__github__get_issue` reads as `github: get_issue`. */
export function toolLabel(name: string): string {
  return name.startsWith('mcp__') ? name.slice('mcp__'.length).replace('__', ': ') : name;
}

/** Leaves out the project's folder where a path starts with it. */
export function withRelativePaths(summary: string, projectPath: string): string {
  if (projectPath === '') return summary;
  return ` ${summary}`.replaceAll(` ${projectPath}/`, ' ').replaceAll(` ${projectPath}\\`, ' ').slice(1);
}
