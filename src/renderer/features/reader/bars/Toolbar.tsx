import { ArrowLeft } from 'lucide-react';
import { useRef } from 'react';
import { flushSync } from 'react-dom';
import type { OutlineItem } from '../../../../shared/channels/sessions';
import { MAIN_LANE } from '../../../../shared/model/message';
import { formatCount } from '../../../../shared/format-values';
import { IconButton } from '../../../ui/Button';
import { useCommands } from '../../commands/registry';
import { FindBar } from '../find/FindBar';
import { useSideThread, useThread, useView } from '../thread/context';
import { leaveSideThread, SIDE_THREAD_NAMES } from '../thread/side-threads';
import './bars.css';
import { useCurrentOutlineIndex } from './Outline';
import { ThreadsMenu } from './ThreadsMenu';
import { useTools } from './use-tools';

export function Toolbar({ outline }: { outline: OutlineItem[] | undefined }) {
  const thread = useThread();
  const query = useView((view) => view.query);
  const findInput = useRef<HTMLInputElement>(null);
  const tools = useTools(() => {
    flushSync(() => thread.view.setState({ query: query ?? '' }));
    findInput.current?.focus();
    findInput.current?.select();
  });
  const isMain = thread.lane === MAIN_LANE;
  const back = {
    id: 'leave-side-thread',
    title: 'Back to the conversation',
    shortcut: 'b',
    icon: ArrowLeft,
    run: () => leaveSideThread(thread),
  };
  useCommands([...tools, ...(isMain ? [] : [back])].map((tool) => ({ ...tool, group: 'Reading' })));

  return (
    <div className="reader-toolbar" data-finding={query !== null}>
      {!isMain && <IconButton icon={back.icon} label={back.title} shortcut={back.shortcut} onClick={back.run} />}
      {query !== null ? (
        <FindBar query={query} inputRef={findInput} />
      ) : isMain ? (
        <CurrentPrompt outline={outline} />
      ) : (
        <SideThreadTitle />
      )}
      <div className="reader-tools">
        <ThreadsMenu />
        {tools.map(({ id, icon, title, shortcut, isOn, run }) => (
          <IconButton key={id} icon={icon} label={title} shortcut={shortcut} aria-pressed={isOn} onClick={run} />
        ))}
      </div>
    </div>
  );
}

/** The prompt that the text on screen answers, which is often far above it. */
function CurrentPrompt({ outline = [] }: { outline: OutlineItem[] | undefined }) {
  const { reveal } = useThread();
  const index = useCurrentOutlineIndex(outline);
  const item = outline[index];
  if (!item) return null;
  return (
    <button
      type="button"
      className="reader-crumb"
      title="Go to this prompt"
      onClick={() => void reveal({ seq: item.seq, cause: 'jump' })}
    >
      <span className="reader-crumb-place">
        {formatCount(index + 1)} / {formatCount(outline.length)}
      </span>
      <span className="truncate">{item.label}</span>
    </button>
  );
}

function SideThreadTitle() {
  const sideThread = useSideThread(useThread().lane);
  return (
    <p className="reader-crumb">
      <span className="speaker-note">{sideThread ? SIDE_THREAD_NAMES[sideThread.kind] : 'Side thread'}</span>
      <span className="truncate">{sideThread?.description}</span>
    </p>
  );
}
