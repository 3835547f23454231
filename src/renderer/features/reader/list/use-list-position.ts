import { useEffect, useEffectEvent, useLayoutEffect, useRef, useState, type RefObject } from 'react';
import type { VirtualizerHandle } from 'virtua';
import { useOpened, useThread, useView } from '../thread/context';
import { rememberPlace, type Place } from '../thread/places';
import { entryIndexAt } from '../thread/view';

const END_TOLERANCE = 8;
/** A row that ends this near to the top is no longer being read. */
const READING_LINE = 24;

/** Starts the list at its opening place, keeps it still while entries change, and remembers where it was left. */
export function useListPosition(list: RefObject<VirtualizerHandle | null>, foot: RefObject<HTMLElement | null>) {
  const thread = useThread();
  const entries = useOpened((opened) => opened.entries);
  const isFollowing = useView((view) => view.isFollowing);
  const lastSeq = entries.at(-1)?.to ?? 0;
  const [isAtEnd, setIsAtEnd] = useState(true);
  const [seenSeq, setSeenSeq] = useState(lastSeq);
  const place = useRef<(Place & { index: number }) | null>(null);

  function measure(): void {
    if (!list.current?.viewportSize) return;
    const { scrollOffset, viewportSize, scrollSize } = list.current;
    const index = list.current.findItemIndex(scrollOffset);
    const wasAtEnd = scrollOffset + viewportSize >= scrollSize - END_TOLERANCE;
    place.current = {
      index,
      seq: entries[index]?.from ?? 0,
      offset: scrollOffset - list.current.getItemOffset(index),
      wasAtEnd,
    };
    setIsAtEnd(wasAtEnd);
    if (wasAtEnd) setSeenSeq(lastSeq);
    const topSeq = entries[list.current.findItemIndex(scrollOffset + READING_LINE)]?.from ?? 0;
    const bottomSeq = entries[list.current.findItemIndex(scrollOffset + viewportSize)]?.to ?? 0;
    const before = thread.view.getState();
    if (topSeq !== before.topSeq || bottomSeq !== before.bottomSeq) thread.view.setState({ topSeq, bottomSeq });
  }

  function onScroll(offset: number): void {
    const before = place.current;
    measure();
    const hasMovedUp = before && list.current && offset < list.current.getItemOffset(before.index) + before.offset;
    if (isFollowing && hasMovedUp && !place.current?.wasAtEnd) thread.view.setState({ isFollowing: false });
  }

  // The list steers to this place until its rows are measured. Any overshoot would run into rows that come meanwhile.
  const scrollToEnd = () =>
    list.current?.scrollToIndex(thread.entries().length - 1, { align: 'end', offset: foot.current?.offsetHeight });
  const scrollToPlace = ({ seq, offset }: Place) => list.current?.scrollToIndex(entryIndexAt(entries, seq), { offset });
  const goToEnd = () => void thread.load(lastSeq, lastSeq).then(scrollToEnd);
  const remember = () => {
    if (place.current) rememberPlace(thread.id, thread.lane, place.current);
  };

  const open = useEffectEvent(() => {
    const { opening, target } = thread.view.getState();
    if (opening === 'end') scrollToEnd();
    else if (opening && !target) scrollToPlace(opening);
    window.addEventListener('pagehide', remember);
    return () => {
      window.removeEventListener('pagehide', remember);
      remember();
    };
  });
  useLayoutEffect(() => open(), []);

  const keepPlace = useEffectEvent(() => {
    if (isFollowing) return goToEnd();
    // A rewind folds many entries into one, which gives every later entry another index.
    if (place.current && entries[place.current.index]?.from !== place.current.seq) {
      const isStillThere = entries.some(({ from }) => from === place.current?.seq);
      scrollToPlace(isStillThere ? place.current : { ...place.current, offset: 0 });
    }
  });
  useLayoutEffect(() => keepPlace(), [entries, isFollowing]);

  // A new entry beyond the drawn rows causes neither a scroll nor a resize.
  const remeasure = useEffectEvent(measure);
  useEffect(() => {
    const frame = requestAnimationFrame(() => remeasure());
    return () => cancelAnimationFrame(frame);
  }, [entries]);

  return {
    isAtEnd: isAtEnd || isFollowing,
    hasUnseen: lastSeq > seenSeq,
    goToEnd,
    handlers: { onScroll, onResize: measure, onScrollEnd: remember },
  };
}
