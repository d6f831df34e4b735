export const isLetter = (character = ''): boolean => /\p{L}/u.test(character);

/** What may come between the letters of a name without making it another: `sleight-of hand`, `Per ception`. */
const FILLER = new Set(" \n-/'’&");
const MAX_FILLERS = 3;

interface Node<Meaning> {
  readonly next: Map<string, Node<Meaning>>;
  readonly meanings: Meaning[];
}

export interface Match<Meaning> {
  readonly meaning: Meaning;
  readonly end: number;
}

/** Finds known names in a text, whatever their letter case and spacing. A look-up costs no more than the name is long. */
export class Lexicon<Meaning> {
  private readonly root: Node<Meaning> = { next: new Map(), meanings: [] };

  add(name: string, meaning: Meaning): void {
    let node = this.root;
    for (const character of name.normalize('NFKC').split('')) {
      if (FILLER.has(character)) continue;
      const letter = character.toLowerCase();
      const next = node.next.get(letter) ?? { next: new Map(), meanings: [] };
      node.next.set(letter, next);
      node = next;
    }
    if (node !== this.root) node.meanings.push(meaning);
  }

  /** The names that begin here: the longest first, and otherwise in the order they were added. */
  at(text: string, start: number): Match<Meaning>[] {
    const found: Match<Meaning>[] = [];
    let node: Node<Meaning> | undefined = this.root;
    let fillers = 0;
    for (let at = start; node && at < text.length; at++) {
      const character = text.charAt(at);
      if (FILLER.has(character)) {
        if (at === start || ++fillers > MAX_FILLERS) break;
        continue;
      }
      fillers = 0;
      node = node.next.get(character.toLowerCase());
      if (node?.meanings.length) found.unshift(...node.meanings.map((meaning) => ({ meaning, end: at + 1 })));
    }
    return found;
  }
}
