import { ChevronDown, ChevronUp } from 'lucide-react';
import { createContext, useMemo, type ReactNode } from 'react';
import { cleanText } from '../../../../shared/clean-text';
import { formatCompact } from '../../../../shared/format-values';
import { matchOffset } from '../find/match-ranges';
import { useCurrentFind, useThread, useView } from '../thread/context';
import { shownLength } from './shown-length';

/** As much as can be drawn at once without a noticeable pause. */
const LINES_PER_STEP = 1500;
const EXCERPT_MARGIN = 200;

/** The whole of a text that is shown in part, so that a copy of something in it is never cut short. */
export const WholeText = createContext<string | null>(null);

interface LongTextProps {
  text: string;
  seq: number;
  /** Tells apart several texts of one message. */
  part?: string;
  /** About how many lines are shown at first. */
  lines: number;
  /** Whether this is the text that find looks through. */
  isSearched?: boolean;
  /** Reads the rest, where `text` is only the start. */
  onLoadRest?: () => void;
  children: (shown: string) => ReactNode;
}

/** Shows the start of a text and the rest on request, a step at a time, so that no text can freeze the page. */
export function LongText({ text, seq, part = 'text', lines, isSearched, onLoadRest, children }: LongTextProps) {
  const { view, reveal } = useThread();
  const key = `${seq}/${part}`;
  const asked = useView(({ steps }) => steps[key]) ?? 0;
  const ownFind = useCurrentFind(seq);
  const find = isSearched ? ownFind : null;
  const matchAt = useMemo(() => (find ? matchOffset(text, find) : -1), [text, find]);

  const start = shownLength(text, 0, lines);
  const stepFrom = (from: number) => shownLength(text, from, LINES_PER_STEP);
  // A match within the first step is worth drawing that step for; one further on gets an excerpt.
  const isMatchNear = find !== null && matchAt + find.query.length > start && matchAt < stepFrom(start);
  const steps = Math.max(asked, Number(isMatchNear));
  const length = Array.from({ length: steps }).reduce(stepFrom, start);
  const next = length < text.length ? stepFrom(length) : length;
  const ask = (count: number) => view.setState((state) => ({ steps: { ...state.steps, [key]: count } }));
  const showMore = () => {
    ask(steps + 1);
    if (next === text.length) onLoadRest?.();
  };
  const showLess = () => {
    ask(0);
    void reveal({ seq, cause: 'step' });
  };

  return (
    <>
      <div data-searched={isSearched}>
        <WholeText value={length < text.length ? text : null}>{children(text.slice(0, length))}</WholeText>
      </div>
      {(length < text.length || onLoadRest) && (
        <button type="button" className="show-more" onClick={showMore}>
          <ChevronDown />
          {length === text.length
            ? 'Load the full output'
            : next === text.length && !onLoadRest
              ? 'Show all'
              : 'Show more'}
          {!onLoadRest && <span className="muted">{formatCompact(text.length - length)} more characters</span>}
        </button>
      )}
      {length === text.length && !onLoadRest && asked > 0 && start < length && (
        <button type="button" className="show-more" onClick={showLess}>
          <ChevronUp />
          Show less
        </button>
      )}
      {find && matchAt >= length && (
        <p className="match-excerpt verbatim">
          …{cleanText(text.slice(Math.max(0, matchAt - EXCERPT_MARGIN), matchAt))}
          <span data-excerpt>{text.slice(matchAt, matchAt + find.query.length)}</span>
          {cleanText(text.slice(matchAt + find.query.length, matchAt + find.query.length + EXCERPT_MARGIN))}…
        </p>
      )}
    </>
  );
}
