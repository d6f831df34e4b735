import { cutShort } from '../../../kernel/chat';
import { invalid, type Refusal } from '../../../kernel/refusal';
import type { Ruleset } from '../../../rulesets/ruleset';
import { inOrder } from '../../traits';
import { checkCount, checkParts, partsOf } from '../bounds';
import { checkFit, checkUnknownAttributes } from '../fit';
import { mentionsVehicles, TO_VEHICLES, withoutVehicles } from './vehicles/among-characters';
import { type FoundCharacter, type ImportFindings, quotedText, type Warning, warning } from '../warning';
import { chapterOf } from './blocks';
import { PastedText, type Span } from './pasted-text';
import type { Piece } from './pieces';
import { readCharacter } from './read-character';
import { attributesIn } from './seeming-attributes';
import { MAX_PIECES, piecesOf } from './tokenizer';
import { namesOf } from './vocabulary';

const MOST_CODES = 12;

/** Every character in a text. Time grows in step with its length. */
export function readStatBlocks(ruleset: Ruleset, text: string): ImportFindings | Refusal {
  const { rest, vehicles } = withoutVehicles(ruleset, text);
  const page = new PastedText(rest, namesOf(ruleset.labels?.notes));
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

  const strangerIn = (span: Span, name?: string, start = span.start): Refusal | undefined => {
    const who = `${name ? quotedText(name) : 'The text'} (line ${page.lineAt(start).number})`;
    const rated = attributesIn(page, span, ruleset);
    return checkFit(ruleset, rated, who, '/text') ?? checkUnknownAttributes(ruleset, rated, who, '/text');
  };
  if (blocks.length === 0)
    return strangerIn({ start: 0, end: page.text.length }) ?? nothingFound(ruleset, text);

  const found: FoundCharacter[] = [];
  let parts = 0;
  for (const [index, block] of blocks.entries()) {
    const one = readCharacter(page, block, ruleset);
    const incomplete = one.warnings.some(({ code }) => code === 'missing-attribute');
    // An unknown first attribute hides the name, and is taken for a skill of the character before.
    const before = block.name
      ? undefined
      : blocks[index - 1]?.pieces.findLast(({ is }) => is === 'attribute');
    const span = { ...spanOf(block.pieces), start: before?.end ?? block.start };
    const stranger = incomplete ? strangerIn(span, block.name, block.start) : undefined;
    if (stranger) return stranger;
    found.push(one);
    const tooLarge = checkParts((parts += partsOf(one.character)));
    if (tooLarge) return tooLarge;
  }
  return { found, warnings: [...vehicles, ...between.map((range) => skipped(page, spanOf(range)))] };
}

const spanOf = (pieces: readonly Piece[]): Span => ({
  start: pieces[0]?.start ?? 0,
  end: pieces.at(-1)?.end ?? 0,
});

function skipped(page: PastedText, { start, end }: Span): Warning {
  const [first, last] = [page.lineAt(start).number, page.lineAt(end - 1).number];
  const reach = last > first ? ` (to line ${last})` : '';
  const words = page.words(start, end);
  // Die codes may be those of a character that was not recognized.
  const codes = [...new Set(words.match(/\b\d{1,3}D(?:\+\d)?\b/g))];
  const lost = codes.length > 0 ? `, with its ${cutShort(codes, MOST_CODES).join(', ')}` : '';
  return warning(
    'skipped',
    first,
    `${quotedText(words)}${reach} belongs to no character, and was skipped${lost}.`,
  );
}

function nothingFound(ruleset: Ruleset, text: string): Refusal {
  const rating = ruleset.creation.attributeMin;
  const example = inOrder(ruleset.attributes)
    .slice(0, 2)
    .map((id) => `${ruleset.attributes[id]?.name ?? id} ${rating}`);
  const detail = `No character was found. A stat block has a name and then attributes, such as "Guard: ${example.join(', ')}".`;
  return invalid('no-characters', '/text', mentionsVehicles(text) ? `${detail} ${TO_VEHICLES}` : detail);
}
