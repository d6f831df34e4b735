import type { RatedName } from '../../characters/description';
import { inOrder } from '../../characters/traits';
import { nameKey } from '../../names';
import { invalid, type Refusal } from '../../refusal';
import { BUILT_IN_RULESETS } from '../../rulesets';
import type { Ruleset } from '../../rulesets/ruleset';
import { checkCount, checkParts, partsOf } from '../bounds';
import { checkFit } from '../fit';
import { type Findings, type Found, quoted, type Warning, warning } from '../warning';
import { chapterOf } from './blocks';
import { isLetter, Lexicon } from './lexicon';
import { Page, type Span } from './page';
import { Pairs } from './pairs';
import { MOST_PIECES, type Piece, piecesOf } from './pieces';
import { readCharacter } from './read-character';
import { unscanned } from './values';
import { namesOf, type Term, vocabularyOf } from './vocabulary';

const EVERY_ATTRIBUTE = new Lexicon<Term>();
for (const [id, attribute] of BUILT_IN_RULESETS.flatMap(({ attributes }) => Object.entries(attributes)))
  for (const name of namesOf(attribute)) EVERY_ATTRIBUTE.add(name, { is: 'attribute', id });

/** Every character in a text. Time grows in step with its length. */
export function readText(game: Ruleset, text: string): Findings | Refusal {
  const page = new Page(text);
  const pieces = piecesOf(page, game);
  if (pieces.length > MOST_PIECES)
    return invalid(
      'import-too-large',
      '/text',
      `One import takes ${MOST_PIECES} lines, sentences and traits. Send it in parts.`,
    );
  const { blocks, between } = chapterOf(page, pieces);
  const tooMany = checkCount(blocks.length, '/text');
  if (tooMany) return tooMany;

  const strangerIn = (span: Span, name?: string): Refusal | undefined => {
    const who = `${name ? quoted(name) : 'The text'} (line ${page.lineAt(span.start).number})`;
    return checkFit(game, attributesIn(page, span, game), who, '/text');
  };
  if (blocks.length === 0) return strangerIn({ start: 0, end: page.text.length }) ?? nothingFound(game);

  const found: Found[] = [];
  let parts = 0;
  for (const block of blocks) {
    const one = readCharacter(page, block, game);
    const incomplete = one.warnings.some(({ code }) => code === 'missing-attribute');
    const stranger = incomplete ? strangerIn(spanOf(block.pieces), block.name) : undefined;
    if (stranger) return stranger;
    found.push(one);
    const tooLarge = checkParts((parts += partsOf(one.character)));
    if (tooLarge) return tooLarge;
  }
  return { found, warnings: between.map((stretch) => skipped(page, spanOf(stretch))) };
}

const spanOf = (pieces: readonly Piece[]): Span => ({
  start: pieces[0]?.start ?? 0,
  end: pieces.at(-1)?.end ?? 0,
});

function skipped(page: Page, { start, end }: Span): Warning {
  const [first, last] = [page.lineAt(start).number, page.lineAt(end - 1).number];
  const reach = last > first ? ` (to line ${last})` : '';
  return warning(
    'skipped',
    first,
    `${quoted(page.words(start, end))}${reach} belongs to no character, and was skipped.`,
  );
}

/** What this game or any built-in one would take for an attribute, each name with the first rating it has. */
function attributesIn(page: Page, { start, end }: Span, game: Ruleset): RatedName[] {
  const readers = [vocabularyOf(game), EVERY_ATTRIBUTE].map((words) => new Pairs(page, game, words));
  const rated = new Map<string, RatedName>();
  for (let at = start; at < end; at++) {
    if (isLetter(page.text[at - 1]) || !isLetter(page.text[at])) continue;
    const pair = readers[0]?.attribute(at) ?? readers[1]?.attribute(at);
    if (pair && !rated.has(nameKey(pair.name)))
      rated.set(nameKey(pair.name), { name: pair.name, rating: unscanned(pair.value, true) });
  }
  return [...rated.values()];
}

function nothingFound(game: Ruleset): Refusal {
  const rating = game.creation.attributeMin;
  const example = inOrder(game.attributes)
    .slice(0, 2)
    .map((id) => `${game.attributes[id]?.name ?? id} ${rating}`);
  const detail = `No character was found. A stat block has a name and then attributes, such as "Guard: ${example.join(', ')}".`;
  return invalid('no-characters', '/text', detail);
}
