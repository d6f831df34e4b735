import { nodeCrypto } from '../platform/runtime/node-crypto';
import { toBase64 } from './bytes';
import { openCheckpoint, signCheckpoint } from './checkpoint';
import { nobleCrypto } from './noble-crypto';
import { formatVerifierKey, parseVerifierKey, signNote } from './note';
import { LOG, signerFrom } from './testing/scribe';

describe.each([
  ["Node's", nodeCrypto],
  ['the built-in', nobleCrypto],
])('a checkpoint under %s cryptography', (_, crypto) => {
  const signer = signerFrom('the server');
  const keyText = formatVerifierKey(crypto, LOG, signer.publicKey);
  const key = parseVerifierKey(crypto, keyText)!;
  const head = { log: LOG, size: 12, root: Uint8Array.from(crypto.sha256('root')) };
  const text = `${LOG}\n12\n${toBase64(head.root)}\n`;
  const note = signCheckpoint(crypto, head, signer);

  it('is three lines, a blank one and a signature, and opens again', () => {
    expect(note).toMatch(/^wild-die\/\S+\n12\n\S{44}\n\n— wild-die\/\S+ \S{92}\n$/);
    expect(openCheckpoint(crypto, note, key)).toEqual(head);
  });

  it('ignores extension lines and other signers', () => {
    const extended = `${text}an extension\n`;
    const witnessed = signNote(crypto, extended, 'witness', signerFrom('a witness'));
    const ours = signNote(crypto, extended, LOG, signer).slice(extended.length + 1);

    expect(openCheckpoint(crypto, witnessed + ours, key)).toEqual(head);
  });

  it.each([
    ['a changed size', note.replace('\n12\n', '\n13\n')],
    ['no last newline', note.trimEnd()],
    ['no signature', `${text}\n`],
    ['another signer', signNote(crypto, text, LOG, signerFrom('a forger'))],
    ['another log', signNote(crypto, text.replace('cafe', 'beef'), LOG, signer)],
    ['a padded size', signNote(crypto, text.replace('\n12\n', '\n012\n'), LOG, signer)],
    ['a size past 2^53', signNote(crypto, text.replace('\n12\n', '\n9007199254740993\n'), LOG, signer)],
    ['a short root', signNote(crypto, `${LOG}\n12\nAAAA\n`, LOG, signer)],
  ])('does not open with %s', (_, spoiled) => {
    expect(openCheckpoint(crypto, spoiled, key)).toBeUndefined();
  });

  it('does not open, and does not throw, under a key that is not on the curve', () => {
    const stray = { publicKey: new Uint8Array(32).fill(255), sign: () => new Uint8Array(64).fill(255) };
    const strayKey = parseVerifierKey(crypto, formatVerifierKey(crypto, LOG, stray.publicKey))!;

    expect(openCheckpoint(crypto, signCheckpoint(crypto, head, stray), strayKey)).toBeUndefined();
  });

  it('has a key that may hold a plus sign, and whose id must match', () => {
    const withPlus = formatVerifierKey(crypto, LOG, new Uint8Array(32).fill(0xfb));

    expect(withPlus.split('+').length).toBeGreaterThan(3);
    expect(parseVerifierKey(crypto, withPlus)?.name).toBe(LOG);
    expect(parseVerifierKey(crypto, keyText.replace('cafe', 'beef'))).toBeUndefined();
  });
});
