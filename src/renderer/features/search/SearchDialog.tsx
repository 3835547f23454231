import { Command } from 'cmdk';
import { Search, SearchX } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { pluralize } from '../../../shared/format-values';
import { navigate } from '../../app/route';
import { Button } from '../../ui/Button';
import { Dialog } from '../../ui/Dialog';
import { showDialog } from '../../ui/dialog-stack';
import { Shortcut } from '../../ui/Shortcut';
import { EmptyState, ErrorState, Loading } from '../../ui/states';
import { ANY_DATE } from '../sessions/date-range';
import type { Section } from './search-items';
import './search.css';
import { SearchFilters, type SearchOptions } from './SearchFilters';
import { COMMAND_PREFIX, HIT_LIMIT, useResults } from './use-results';

const NO_OPTIONS: SearchOptions = { project: '', date: ANY_DATE, speaker: '', isDeep: false };

/** Kept, so that the next hit of the same search is two keys away. */
let lastSearch: { query: string; options: SearchOptions } = { query: '', options: NO_OPTIONS };

/** Opens search; text that starts with `>` makes it the command palette. */
export function openSearch(text = lastSearch.query): void {
  showDialog((close) => <SearchDialog key={text} initialText={text} onClose={close} />, 'search');
}

function SearchDialog({ initialText, onClose }: { initialText: string; onClose: () => void }) {
  const [text, setText] = useState(initialText);
  const [options, setOptions] = useState(
    initialText && initialText === lastSearch.query ? lastSearch.options : NO_OPTIONS,
  );
  const isPalette = text.startsWith(COMMAND_PREFIX);
  const isFiltered = options.project !== '' || options.speaker !== '' || options.date.preset !== 'any';
  const query = isPalette ? '' : text.trim();
  const { sections, hits, error, isPending, deep } = useResults(text, query, options);

  // A new list starts at its first item.
  const items = sections.flatMap((section) => section.items);
  const listKey = items.map((item) => item.key).join();
  const [choice, setChoice] = useState({ listKey, key: '' });
  const current = (choice.listKey === listKey && items.find((item) => item.key === choice.key)) || items[0];

  const choose = (item: Section['items'][number]) => {
    if (!isPalette) lastSearch = { query, options };
    onClose();
    const { target } = item;
    // After the dialog has let go of the focus, so that a command can take it.
    if (typeof target === 'function') setTimeout(target);
    else navigate(target);
  };

  // Enter pressed ahead of the results is meant for them, and not for what is still on show.
  const [isEnterHeld, setIsEnterHeld] = useState(false);
  const chooseCurrent = useEffectEvent(() => current && choose(current));
  useEffect(() => {
    if (isEnterHeld && !isPending) chooseCurrent();
  }, [isEnterHeld, isPending]);

  const input = useRef<HTMLInputElement>(null);
  useEffect(() => {
    input.current?.focus();
    input.current?.setSelectionRange(initialText === COMMAND_PREFIX ? 1 : 0, initialText.length);
  }, [initialText]);

  return (
    <Dialog title={isPalette ? 'Command palette' : 'Search'} className="search" isBare onClose={onClose}>
      <Command
        label="Search sessions and commands"
        shouldFilter={false}
        vimBindings={false}
        loop
        value={current?.key ?? ''}
        onValueChange={(key) => setChoice({ listKey, key })}
      >
        <div className="search-field">
          <Search />
          <Command.Input
            ref={input}
            placeholder="Search sessions, or type > for commands"
            maxLength={500}
            value={text}
            onValueChange={(typed) => {
              setText(typed);
              setIsEnterHeld(false);
            }}
            onKeyDown={(event) => {
              if (event.key === 'k' && (event.metaKey || event.ctrlKey)) {
                event.preventDefault();
                onClose();
              }
              if (event.key !== 'Enter' || event.nativeEvent.isComposing || !isPending) return;
              event.preventDefault();
              setIsEnterHeld(true);
            }}
          />
        </div>
        {!isPalette && <SearchFilters options={options} onChange={setOptions} />}
        <Command.List label="Results" hidden={items.length === 0}>
          {sections.map(({ heading, items: own }) => (
            <Command.Group key={heading} heading={heading}>
              {own.map((item) => (
                <Command.Item key={item.key} value={item.key} onSelect={() => choose(item)}>
                  {item.content}
                </Command.Item>
              ))}
            </Command.Group>
          ))}
        </Command.List>
      </Command>
      {error ? (
        <ErrorState title="The search failed" message={error} />
      ) : items.length > 0 ? null : isPending || deep.isPending ? (
        <Loading label="Searching" />
      ) : (
        <EmptyState icon={SearchX} title={isPalette ? 'No such command' : 'Nothing found'}>
          {!isPalette && !options.isDeep && <p>Deep search also looks through the full input and output of tools.</p>}
          {!isPalette && isFiltered && (
            <Button onClick={() => setOptions({ ...NO_OPTIONS, isDeep: options.isDeep })}>Clear filters</Button>
          )}
        </EmptyState>
      )}
      <div className="search-foot">
        {deep.isPending ? (
          <>
            <span>Scanning the archive…</span>
            <progress aria-label="Scanning the archive" value={deep.progress} />
            <Button variant="ghost" onClick={() => setOptions({ ...options, isDeep: false })}>
              Cancel
            </Button>
          </>
        ) : (
          <>
            <output className="grow">
              {query && (hits.length < HIT_LIMIT ? pluralize(hits.length, 'result') : `The best ${HIT_LIMIT} results`)}
            </output>
            <span className="search-hint">
              <Shortcut keys="ArrowUp+ArrowDown" /> Move <Shortcut keys="Enter" /> {isPalette ? 'Run' : 'Open'}
            </span>
          </>
        )}
      </div>
    </Dialog>
  );
}
