import { ChevronDown, ChevronUp, Search, X } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type KeyboardEvent, type Ref } from 'react';
import { formatCount } from '../../../../shared/format-values';
import { useQuery } from '../../../api/use-query';
import { IconButton } from '../../../ui/Button';
import { useCommands } from '../../commands/registry';
import { focusConversation } from '../list/focus-conversation';
import { useData, useThread, useView } from '../thread/context';
import { currentFind } from '../thread/view';

const TYPING_PAUSE_MS = 120;

export function FindBar({ query, inputRef }: { query: string; inputRef: Ref<HTMLInputElement> }) {
  const { id, lane, view, reveal } = useThread();
  const [typed, setTyped] = useState(query);
  useEffect(() => {
    const timer = setTimeout(() => view.setState({ query: typed }), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed, view]);

  const { data: hits, error } = useQuery(
    'SESSION_FIND',
    query ? { id, lane, query } : null,
    useData((data) => data.revision),
  );
  const current = useView((state) => (state.target?.cause === 'find' ? currentFind(state) : null));
  const countBefore = (seq: number) => hits?.reduce((sum, hit) => (hit.seq < seq ? sum + hit.count : sum), 0) ?? 0;
  const total = countBefore(Infinity);
  const position = current ? countBefore(current.seq) + current.occurrence : null;

  /** Goes round the ends. Without a current match, the first one from the top of the screen is next. */
  function step(direction: 1 | -1): void {
    if (!hits || total === 0) return;
    const wanted = position === null ? countBefore(view.getState().topSeq) : position + direction;
    let occurrence = (wanted + total) % total;
    for (const { seq, count } of hits) {
      if (occurrence < count) return void reveal({ cause: 'find', seq, query, occurrence });
      occurrence -= count;
    }
  }
  const goToFirst = useEffectEvent(() => step(1));
  const answered = hits && query;
  useEffect(() => {
    if (answered) goToFirst();
  }, [answered]);

  function close(): void {
    focusConversation(current?.seq);
    view.setState({ query: null });
  }
  function onKeyDown(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    if (event.key === 'Escape') close();
    else step(event.shiftKey ? -1 : 1);
  }
  useCommands([
    {
      group: 'Reading',
      id: 'find-next',
      title: 'Next match',
      shortcut: '$mod+g',
      icon: ChevronDown,
      run: () => step(1),
    },
    {
      group: 'Reading',
      id: 'find-previous',
      title: 'Previous match',
      shortcut: '$mod+Shift+g',
      icon: ChevronUp,
      run: () => step(-1),
    },
    { group: 'Reading', id: 'find-close', title: 'Close find', shortcut: 'Escape', icon: X, run: close },
  ]);

  const tally = position === null ? formatCount(total) : `${formatCount(position + 1)} of ${formatCount(total)}`;
  return (
    <search className="find-bar" aria-label="This session">
      <Search />
      <input
        ref={inputRef}
        aria-label="Find in session"
        placeholder="Find in session"
        maxLength={500}
        spellCheck={false}
        enterKeyHint="search"
        value={typed}
        onChange={(event) => setTyped(event.target.value)}
        onKeyDown={onKeyDown}
      />
      <output className="find-tally">{error ?? (hits && (total === 0 ? 'No matches' : tally))}</output>
      <IconButton
        icon={ChevronUp}
        label="Previous match"
        shortcut="Shift+Enter"
        disabled={total === 0}
        onClick={() => step(-1)}
      />
      <IconButton
        icon={ChevronDown}
        label="Next match"
        shortcut="Enter"
        disabled={total === 0}
        onClick={() => step(1)}
      />
      <IconButton icon={X} label="Close find" shortcut="Escape" onClick={close} />
    </search>
  );
}
