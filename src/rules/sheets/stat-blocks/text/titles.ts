import { LIMITS } from '../../../kernel/limits';
import { withoutOrnaments } from './marks';
import type { PastedText } from './pasted-text';
import { ONE_LINE, type Piece } from './pieces';
import type { TextField } from './vocabulary';

interface Title {
  /** The index of the character's first piece. */
  readonly from: number;
  readonly name?: string;
  /** The pieces that the name was made of. */
  readonly used?: readonly Piece[];
}

/** What a sheet usually says between a name and the attributes. */
const LEADING: readonly TextField[] = ['name', 'kind', 'species', 'vocation', 'attributes', 'fact', 'remark'];

const SECTION =
  /^(?:the |sample |stock |generic |other )?(?:n?pcs?|(?:non-?player |player )?characters|cast|party|bestiary|monsters|creatures|animals|people|enemies|foes|allies|adversaries|villains|opponents|encounters?|stat blocks)$|^(?:chapter|part|scene|act|session|appendix) \S/i;
const SMALL_WORDS = /^(?:of|the|in|an?|and|or|de|du|la|le|van|von|der|al|el)$/;

/** Each character's name and first piece, with the index of its first attribute. */
export function titlesOf(page: PastedText, pieces: readonly Piece[]): (Title & { opening: number })[] {
  const openings: { floor: number; opening: number; underSameHeading: boolean }[] = [];
  let floor = 0;
  let underSameHeading = false;
  pieces.forEach((piece, index) => {
    if (piece.is === 'attribute' && piece.opens) {
      openings.push({ floor, opening: index, underSameHeading });
      underSameHeading = true;
    }
    if (piece.is === 'heading') underSameHeading = false;
    if (piece.is === 'attribute' || piece.is === 'skill') floor = index + 1;
  });

  // From the last to the first, since the way that the next character is named tells a name from a tagline.
  let sibling: Piece | undefined;
  const titles = openings.toReversed().map(({ floor, opening, underSameHeading }) => {
    const title = new TitleSearch(page, pieces, floor, opening, sibling).find();
    sibling = underSameHeading ? title.used?.find(({ is }) => is === 'words') : undefined;
    return { ...title, opening };
  });
  return titles.reverse();
}

/**
 * Looks back from the first attribute, no further than the last trait of the character before. The name is one that
 * runs into the attributes; else a "Name:" or a heading; else a short line; else the occupation.
 */
class TitleSearch {
  private line: Title | undefined;
  /** Whether only fields and taglines lie between that line and the attributes. */
  private isNear = true;
  private occupation: Title | undefined;
  /** `Boss: Karg` is a name where there is no other, and otherwise a field of the writer's own. */
  private withColon: Title | undefined;
  private crossedFields = false;

  constructor(
    private readonly page: PastedText,
    private readonly pieces: readonly Piece[],
    private readonly floor: number,
    private readonly opening: number,
    private readonly sibling: Piece | undefined,
  ) {}

  find(): Title {
    const { page, pieces, floor } = this;
    let subheading: { level: number; title?: Title } | undefined;
    for (let index = this.opening - 1; index >= floor; index--) {
      const [piece, after] = [pieces[index], pieces[index + 1]];
      if (!piece || !after) break;
      const level = page.lineAt(piece.start).heading;
      // Under "### Statistics", the name is a heading of a higher level.
      if (piece.is === 'heading' && subheading && level >= subheading.level)
        subheading.title ??= this.named([piece], index);
      else if (piece.is === 'heading') return this.orHeading(this.named([piece], index));
      else if (piece.is === 'label' && piece.field === 'attributes' && level) subheading ??= { level };
      else if (piece.is === 'label' && after.is === 'words') {
        if (piece.field === 'name') return { ...this.named([after], index, true), used: [piece, after] };
        if (piece.field === 'vocation') this.occupation = { ...this.named([after], index), used: [] };
        if (this.occupation && level) return this.occupation;
      } else if (piece.is === 'words' && !this.isValue(index) && this.settles(piece, index)) break;

      if (
        piece.is === 'words' ||
        piece.is === 'heading' ||
        (piece.is === 'label' && LEADING.includes(piece.field))
      )
        continue;
      // Anything else may be the last character's, unless a name comes before it.
      const colonLeads = this.withColon && page.startsParagraph(this.withColon.used?.[0]?.start ?? 0);
      if (floor > 0 && (this.line ?? this.occupation ?? colonLeads)) break;
      this.crossedFields = true;
    }
    const nameless = { from: floor === 0 ? 0 : this.opening };
    return (
      subheading?.title ?? this.line ?? this.occupation ?? this.withColon ?? this.labelAsName() ?? nameless
    );
  }

  /** A character may be called "Player" or "Armor". */
  private labelAsName(): Title | undefined {
    const label = this.pieces[this.opening - 1];
    const isFree = label?.is === 'label' && !['attributes', 'skills', 'name'].includes(label.field);
    return isFree && this.page.startsLine(label.start) ? this.named([label], this.opening - 1) : undefined;
  }

  /** Weighs some words as the name, and says whether that ends the search. */
  private settles(piece: Piece, index: number): boolean {
    const { page, pieces } = this;
    const { emphasis } = page.lineAt(piece.start);
    const next = pieces[index + 1]?.start ?? 0;
    const [lower] = this.line?.used ?? [];
    if (lower) {
      if (this.isNear && this.isNameAbove(piece, index, lower)) this.line = this.named([piece], index);
      else return this.isNear && emphasis !== 'italic' && !this.isOwnField(piece);
      return false;
    }

    const isLast = index === this.opening - 1;
    const runsIn = isLast && !page.startsLine(next);
    const announces = runsIn || (isLast && /: ?\n*$/.test(page.text.slice(piece.start, next)));
    if (emphasis === 'lead' && page.startsParagraph(piece.start) && this.isName(piece, true)) {
      this.line = this.named([piece], index);
      return true;
    }
    // Some books end a run-in name with a full stop.
    if (!this.isName(piece, runsIn && page.startsLine(piece.start))) {
      if (emphasis !== 'italic' && !this.isOwnField(piece)) this.isNear = false;
      return false;
    }
    if (!announces && emphasis !== 'bold' && this.isOwnField(piece)) {
      if (this.isNear && (!this.withColon || page.startsParagraph(piece.start)))
        this.withColon = this.named([piece], index);
      return false;
    }
    const leadsParagraph =
      page.startsParagraph(piece.start) && (page.startsParagraph(next) || this.isTitled(piece));
    const isClose =
      this.isNear && (!this.crossedFields || (page.startsLine(piece.start) && this.isTitled(piece)));
    if (!isClose && !leadsParagraph && index > 0) {
      this.isNear = false;
      return false;
    }
    const wrapped = this.isStartOfName(index - 1, piece) ? pieces.slice(index - 1, index) : [];
    this.line = this.named([...wrapped, piece], index - wrapped.length);
    return announces;
  }

  /** A heading beats the line under it, unless it heads a section. */
  private orHeading(heading: Title): Title {
    const { page, line, sibling } = this;
    const [piece] = line?.used ?? [];
    if (!line || !piece) return heading;
    const { emphasis } = page.lineAt(piece.start);
    const singular = (heading.name ?? '').toLowerCase().replace(/s$|.*[^s]$/, '');
    const namesOne =
      SECTION.test(heading.name ?? '') || (singular !== '' && line.name?.toLowerCase().includes(singular));
    const likeNext = sibling && page.lineAt(sibling.start).emphasis === emphasis;
    return this.isNear && (likeNext || (namesOne && (emphasis !== 'italic' || this.isTitled(piece))))
      ? line
      : heading;
  }

  /** Whether the short line below this one is only its tagline. */
  private isNameAbove(piece: Piece, index: number, lower: Piece): boolean {
    const { page } = this;
    const leads =
      page.startsParagraph(piece.start) ||
      (page.startsLine(piece.start) && this.pieces[index - 1]?.is !== 'words');
    if (!leads || !this.isName(piece) || this.isOwnField(piece)) return false;
    const [upper, under] = [piece, lower].map(({ start }) => page.lineAt(start).emphasis);
    if (upper !== under) return upper === 'bold' || under === 'italic';
    const isPhrase = !this.isTitled(lower) && page.words(lower.start, lower.end).split(' ').length > 2;
    return isPhrase && this.isTitled(piece) && !page.startsParagraph(lower.start);
  }

  /** @param exact whether it is given as a field, and so has no ornaments */
  private named(used: readonly Piece[], from: number, exact = false): Title {
    const start = used[0]?.start ?? 0;
    const typed = this.page.text.slice(start, used.at(-1)?.end);
    const name = this.page.words(
      start,
      start + typed.replace(/[\s:,;|–—-]{1,9}$|(?<=\p{L}{3})\.$/u, '').length,
    );
    return { from, name: (exact ? '' : withoutOrnaments(name)) || name, used };
  }

  /** Words that follow a label, or carry on a list from the line before. */
  private isValue(index: number): boolean {
    const [before, { start = 0 } = {}] = [this.pieces[index - 1], this.pieces[index]];
    if (before?.is === 'label')
      return (
        !this.page.startsLine(start) || !(LEADING.includes(before.field) || ONE_LINE.includes(before.field))
      );
    return before?.is === 'words' && /[,;]\n$/.test(this.page.text.slice(start - 2, start));
  }

  private isName({ start, end }: Piece, withStop = false): boolean {
    if (end - start > LIMITS.nameLength + 3) return false;
    const words = this.page.words(start, withStop && this.page.text[end - 1] === '.' ? end - 1 : end);
    return /\p{L}/u.test(words) && !/[.!?;]["”]?$|\b\d\d?D(?:\+\d)?[,)]?$|: .*\dD\b/.test(words);
  }

  private isOwnField = ({ start, end }: Piece): boolean =>
    this.page.startsLine(start) &&
    /^[^:]{1,40}: ?[^\s:]/.test(this.page.text.slice(start, Math.min(end, start + 45)));

  /** Whether its words have capitals, as a title's do. */
  private isTitled({ start, end }: Piece): boolean {
    const words = this.page.words(start, end).split(' ');
    return words.every(
      (word, at) => !/^\p{Ll}/u.test(word) || (at > 0 && (words.length === 2 || SMALL_WORDS.test(word))),
    );
  }

  /** A name that began late in a line, and was broken there. */
  private isStartOfName(index: number, rest: Piece): boolean {
    const { page } = this;
    const piece = this.pieces[index];
    if (piece?.is !== 'words' || page.startsLine(piece.start) || page.startsParagraph(rest.start))
      return false;
    const beginsSentence = /\. ?$/.test(page.text.slice(piece.start - 2, piece.start));
    return beginsSentence && !this.isValue(index) && this.isName(piece);
  }
}
