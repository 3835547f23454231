import { ArrowDown } from 'lucide-react';
import { useEffect, useMemo, useRef } from 'react';
import { Virtualizer, type VirtualizerHandle } from 'virtua';
import type { OutlineItem } from '../../../../shared/channels/sessions';
import { useMatchHighlights } from '../find/use-match-highlights';
import { useOpened, useThread, useView } from '../thread/context';
import { entryIndexAt } from '../thread/view';
import { EntryRow } from './EntryRow';
import { focusConversation } from './focus-conversation';
import './list.css';
import { AsideLinks, placeAsides, RelatedLinks } from './ThreadLinks';
import { useListCommands } from './use-list-commands';
import { useListPosition } from './use-list-position';
import { useScrollToTarget } from './use-scroll-to-target';

/** Errs on the tall side, as placeholders do: after a jump, too few rows are drawn at first rather than too many. */
const ASSUMED_ROW_HEIGHT = 160;

export function MessageList({ outline }: { outline: OutlineItem[] | undefined }) {
  const { lane } = useThread();
  const entries = useOpened((opened) => opened.entries);
  const sideThreads = useOpened((opened) => opened.sideThreads);
  const targetSeq = useView((view) => view.target?.seq);
  const isSelecting = useView((view) => view.selection !== null);
  const scroller = useRef<HTMLElement>(null);
  const list = useRef<VirtualizerHandle>(null);
  const foot = useRef<HTMLDivElement>(null);

  const { isAtEnd, hasUnseen, goToEnd, handlers } = useListPosition(list, foot);
  useScrollToTarget(list, scroller);
  useListCommands(goToEnd);
  useMatchHighlights(scroller);
  useEffect(() => {
    if (document.activeElement === document.body) focusConversation();
  }, []);
  const asides = useMemo(() => placeAsides(lane, sideThreads, outline), [lane, sideThreads, outline]);
  // The target is mounted before it is scrolled to, so that it can be measured, and keeps the focus when it leaves.
  const keepMounted = useMemo(
    () => (targetSeq === undefined ? [] : [entryIndexAt(entries, targetSeq)]),
    [entries, targetSeq],
  );

  return (
    <>
      <section
        ref={scroller}
        className="reader-scroller"
        aria-label="Conversation"
        tabIndex={-1}
        data-selecting={isSelecting}
      >
        <Virtualizer ref={list} data={entries} itemSize={ASSUMED_ROW_HEIGHT} keepMounted={keepMounted} {...handlers}>
          {(entry, index) => (
            <div key={entry.from} className="reader-column" data-entry={entry.from} data-first={index === 0}>
              {index === 0 && <RelatedLinks side="before" />}
              <AsideLinks asides={asides.get(entry.from)} />
              <EntryRow entry={entry} index={index} />
            </div>
          )}
        </Virtualizer>
        <div ref={foot} className="reader-column reader-foot">
          <AsideLinks asides={asides.get('end')} />
          <RelatedLinks side="after" />
        </div>
      </section>
      <div className="reader-jump" aria-live="polite">
        {!isAtEnd && (
          <button
            type="button"
            data-unseen={hasUnseen}
            aria-label={hasUnseen ? undefined : 'Go to the end'}
            onClick={goToEnd}
          >
            <ArrowDown />
            {hasUnseen && 'New messages'}
          </button>
        )}
      </div>
    </>
  );
}
