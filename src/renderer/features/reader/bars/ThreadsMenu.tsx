import { Bot, GitFork, MessageCircleQuestion } from 'lucide-react';
import { formatCount } from '../../../../shared/format-values';
import { navigate } from '../../../app/route';
import { Button } from '../../../ui/Button';
import { Menu, MenuItem, MenuSeparator } from '../../../ui/Menu';
import { RELATIONS } from '../list/ThreadLinks';
import { useOpened, useThread } from '../thread/context';
import { openSideThread, SIDE_THREAD_NAMES } from '../thread/side-threads';

export function ThreadsMenu() {
  const thread = useThread();
  const related = useOpened((opened) => opened.related);
  const sideThreads = useOpened((opened) => opened.sideThreads);
  const count = related.length + sideThreads.length;
  if (count === 0) return null;
  return (
    <Menu
      trigger={
        <Button
          variant="ghost"
          icon={GitFork}
          aria-label={`Related threads: ${count}`}
          title="Subagents, asides and related sessions"
        >
          {formatCount(count)}
        </Button>
      }
    >
      {related.map(({ relation, id, title }) => (
        <MenuItem key={`${relation}/${id}`} icon={GitFork} onSelect={() => navigate({ sessionId: id })}>
          <span className="muted">{RELATIONS[relation].label}</span> {title}
        </MenuItem>
      ))}
      {related.length > 0 && sideThreads.length > 0 && <MenuSeparator />}
      {sideThreads.map(({ lane, kind, description }) => (
        <MenuItem
          key={lane}
          icon={kind === 'aside' ? MessageCircleQuestion : Bot}
          disabled={lane === thread.lane}
          onSelect={() => openSideThread(thread, lane)}
        >
          <span className="muted">{SIDE_THREAD_NAMES[kind]}</span> {description}
        </MenuItem>
      ))}
    </Menu>
  );
}
