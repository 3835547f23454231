import { isUtf8 } from 'node:buffer';
import { lstatSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { AppError } from '../../shared/errors';
import { writeAtomically } from '../atomic-write';
import { asArray, asObject, asString, isObject, type JsonObject } from '../claude-log/json';
import { appendTo, removeAt } from './json-edits';
import { LAUNCHER_NAME, type HookCommand } from './launcher';

/** `/clear` arrives as SessionEnd. */
const EVENTS = ['PreCompact', 'SessionEnd'];
/** What we register, or `omniscio hook` written by hand. */
const OUR_COMMAND = new RegExp(String.raw`[\\/ ]${LAUNCHER_NAME}(?:' \|\| true)?$|^(?:\S*[\\/])?omniscio hook$`);

/** Claude Code's `settings.json`, as text, so that saving it changes nothing but our hooks. */
export class ClaudeSettings {
  private readonly path: string;
  private readonly byteOrderMark: string;
  private readonly original: string;
  private text: string;

  /** Throws if the file is not one that can be edited safely. */
  constructor(path: string) {
    const bytes = lstatSync(path, { throwIfNoEntry: false }) ? readFileSync(path) : Buffer.alloc(0);
    const text = bytes.toString();
    this.path = path;
    this.byteOrderMark = text.startsWith('\ufeff') ? '\ufeff' : '';
    this.text = this.original = text.trim() === '' ? '{}\n' : text.slice(this.byteOrderMark.length);
    const fault = isUtf8(bytes) ? this.fault() : 'is not saved as UTF-8';
    if (fault) throw new AppError('failed', `${path} ${fault}. It was left as it is.`);
  }

  get values(): JsonObject {
    return JSON.parse(this.text);
  }

  get hasHooks(): boolean {
    return EVENTS.every((event) => this.ours(event).length > 0);
  }

  addHooks(hook: HookCommand): void {
    for (const event of EVENTS) {
      const registered = this.ours(event).map((ours) => ours.hook);
      if (isDeepStrictEqual(registered, [hook])) continue;
      this.removeHooks([event]);
      const group = { hooks: [hook] };
      const { hooks } = this.values;
      if (!isObject(hooks)) this.text = appendTo(this.text, [], { [event]: [group] }, 'hooks');
      else if (event in hooks) this.text = appendTo(this.text, ['hooks', event], group);
      else this.text = appendTo(this.text, ['hooks'], [group], event);
    }
  }

  removeHooks(events = EVENTS): void {
    for (const event of events) {
      for (const { path } of this.ours(event).reverse()) this.text = removeAt(this.text, path);
    }
  }

  /** Returns whether there was anything to change. */
  async save(): Promise<boolean> {
    if (this.text === this.original) return false;
    mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    await writeAtomically(this.path, [this.byteOrderMark + this.text]);
    return true;
  }

  /** A hook that is alone in its group has the group's path, since a `matcher` left behind would be invalid. */
  private ours(event: string): { hook: unknown; path: (string | number)[] }[] {
    return asArray(asObject(this.values.hooks)[event]).flatMap((group, groupIndex) =>
      asArray(asObject(group).hooks).flatMap((hook, index, all) => {
        if (!OUR_COMMAND.test(asString(asObject(hook).command))) return [];
        return { hook, path: ['hooks', event, groupIndex, ...(all.length > 1 ? ['hooks', index] : [])] };
      }),
    );
  }

  /** The parser's own message is no use: it quotes the file, which can hold keys. */
  private fault(): string | null {
    try {
      if (!isObject(this.values)) return 'does not hold a JSON object';
    } catch {
      return 'is not valid JSON';
    }
    const { hooks = {} } = this.values;
    if (!isObject(hooks)) return 'has "hooks" that are not an object';
    const event = EVENTS.find((name) => name in hooks && !Array.isArray(hooks[name]));
    return event ? `has "hooks.${event}" that is not a list` : null;
  }
}
