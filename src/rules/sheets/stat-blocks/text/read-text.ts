import { nameKey } from '../../../kernel/names';
import { invalid, type Refusal } from '../../../kernel/refusal';
import { BUILT_IN_RULESETS } from '../../../rulesets';
import type { Ruleset } from '../../../rulesets/ruleset';
import type { RatedName } from '../../creation/description';
import { inOrder } from '../../traits';
import { checkCount, checkParts, partsOf } from '../bounds';
import { checkFit } from '../fit';
import { type FoundCharacter, type ImportFindings, quotedText, type Warning, warning } from '../warning';
import { chapterOf } from './blocks';
import { isLetter, Lexicon } from './lexicon';
import { Pairs } from './pairs';
import { PastedText, type Span } from './pasted-text';
import { MAX_PIECES, type Piece, piecesOf } from './pieces';
import { readCharacter } from './read-character';
import { unscanned } from './values';
import { type Keyword, namesOf, vocabularyOf } from './vocabulary';

const EVERY_ATTRIBUTE = new Lexicon<Keyword>();
for (const [id, attribute] of BUILT_IN_RULESETS.flatMap(({ attributes }) => Object.entries(attributes)))
  for (const name of namesOf(attribute)) EVERY_ATTRIBUTE.add(name, { is: 'attribute', id });

/** Every character in a text. Time grows in step with its length. */
export function readStatBlocks(ruleset: Ruleset, text: string): ImportFindings | Refusal {
  const page = new PastedText(text);
  const pieces = piecesOf(page, ruleset);
  if (pieces.length > MAX_PIECES)
    return invalid(
      'import-too-large',
      '/text',
      `One import takes ${MAX_PIECES} lines, sentences and traits. Send it in parts.`,
    );
  const { blocks, between } = chapterOf(page, pieces);
  const tooMany = checkCount(blocks.length, '/text');
  if (tooMany) return tooMany;

  const strangerIn = (span: Span, name?: string): Refusal | undefined => {
    const who = `${name ? quotedText(name) : 'The text'} (line ${page.lineAt(span.start).number})`;
    return checkFit(ruleset, attributesIn(page, span, ruleset), who, '/text');
  };
  if (blocks.length === 0) return strangerIn({ start: 0, end: page.text.length }) ?? nothingFound(ruleset);

  const found: FoundCharacter[] = [];
  let parts = 0;
  for (const block of blocks) {
    const one = readCharacter(page, block, ruleset);
    const incomplete = one.warnings.some(({ code }) => code === 'missing-attribute');
    const stranger = incomplete ? strangerIn(spanOf(block.pieces), block.name) : undefined;
    if (stranger) return stranger;
    found.push(one);
    const tooLarge = checkParts((parts += partsOf(one.character)));
    if (tooLarge) return tooLarge;
  }
  return { found, warnings: between.map((range) => skipped(page, spanOf(range))) };
}

const spanOf = (pieces: readonly Piece[]): Span => ({
  start: pieces[0]?.start ?? 0,
  end: pieces.at(-1)?.end ?? 0,
});

function skipped(page: PastedText, { start, end }: Span): Warning {
  const [first, last] = [page.lineAt(start).number, page.lineAt(end - 1).number];
  const reach = last > first ? ` (to line ${last})` : '';
  return warning(
    'skipped',
    first,
    `${quotedText(page.words(start, end))}${reach} belongs to no character, and was skipped.`,
  );
}

/** What this game or any built-in one would take for an attribute, each name with the first rating it has. */
function attributesIn(page: PastedText, { start, end }: Span, ruleset: Ruleset): RatedName[] {
  const readers = [vocabularyOf(ruleset), EVERY_ATTRIBUTE].map((words) => new Pairs(page, ruleset, words));
  const rated = new Map<string, RatedName>();
  for (let at = start; at < end; at++) {
    if (isLetter(page.text[at - 1]) || !isLetter(page.text[at])) continue;
    const pair = readers[0]?.attribute(at) ?? readers[1]?.attribute(at);
    if (pair && !rated.has(nameKey(pair.name)))
      rated.set(nameKey(pair.name), { name: pair.name, rating: unscanned(pair.value, true) });
  }
  return [...rated.values()];
}

function nothingFound(ruleset: Ruleset): Refusal {
  const rating = ruleset.creation.attributeMin;
  const example = inOrder(ruleset.attributes)
    .slice(0, 2)
    .map((id) => `${ruleset.attributes[id]?.name ?? id} ${rating}`);
  const detail = `No character was found. A stat block has a name and then attributes, such as "Guard: ${example.join(', ')}".`;
  return invalid('no-characters', '/text', detail);
}
