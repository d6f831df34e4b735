import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeCrypto } from '../../src/platform/runtime/node-crypto';
import {
  diceStream,
  nobleCrypto,
  parseVerifierKey,
  provesConsistency,
  provesInclusion,
  verify,
} from '../../src/proof';
import { fromHex, toHex } from '../../src/proof/bytes';
import { canonical } from '../../src/proof/canonical';
import { openNote } from '../../src/proof/note';
import { Frontier, leafHash, rootOf } from '../../src/proof/tree';
import { consistencyPlan, inclusionPlan, type ProofPlan } from '../../src/proof/tree-proofs';

const file = (name: string) => readFileSync(join(process.env.CONFORMANCE_DIR!, 'vectors', name));
const vectors = (name: string) => JSON.parse(file(name).toString());
const bytes = (base64: string) => Buffer.from(base64, 'base64');

describe.each([
  ["Node's", nodeCrypto],
  ['the built-in', nobleCrypto],
])('the published vectors under %s cryptography', (_, crypto) => {
  const roots = vectors('rfc6962-roots.json');
  const inclusions = vectors('rfc6962-inclusion.json');
  const consistencies = vectors('rfc6962-consistency.json');

  it('give the RFC 6962 leaf hashes and roots', () => {
    const tree = new Frontier(crypto);
    const found = [toHex(tree.root())];
    for (const [at, input] of roots.leafInputsHex.entries()) {
      const hash = leafHash(crypto, Buffer.from(input, 'hex').toString());
      expect(toHex(hash)).toBe(roots.leafHashesHex[at]);
      tree.append(hash);
      found.push(toHex(tree.root()));
    }

    expect(found).toEqual(roots.rootHashesHexByTreeSize);
  });

  it('accept and reject the RFC 6962 inclusion proofs', () => {
    for (const { file, leafIdx, leafHash, treeSize, root, proof, wantErr } of inclusions) {
      const leaf = { index: leafIdx, hash: bytes(leafHash) };
      const proved = provesInclusion(crypto, leaf, (proof ?? []).map(bytes), {
        size: treeSize,
        root: bytes(root),
      });
      expect([file, proved]).toEqual([file, !wantErr]);
    }
    expect(inclusions.length).toBeGreaterThan(50);
  });

  it('accept and reject the RFC 6962 consistency proofs', () => {
    for (const { file, size1, size2, root1, root2, proof, wantErr } of consistencies) {
      const [older, newer] = [
        { size: size1, root: bytes(root1) },
        { size: size2, root: bytes(root2) },
      ];
      expect([file, provesConsistency(crypto, older, (proof ?? []).map(bytes), newer)]).toEqual([
        file,
        !wantErr,
      ]);
    }
    expect(consistencies.length).toBeGreaterThan(50);
  });

  it('are the proofs that we would have made', () => {
    const tree = new Frontier(crypto);
    const stored = roots.leafHashesHex.map((hex: string) => tree.append(fromHex(hex)));
    const read = (plan: ProofPlan) =>
      plan.map((refs) =>
        Buffer.from(
          rootOf(
            crypto,
            refs.map(({ last, level }) => stored[last][level]),
          ),
        ).toString('base64'),
      );
    const happy = [...inclusions, ...consistencies].filter(({ file }) => /\/\d\/happy-path/.test(file));

    for (const { leafIdx, treeSize, size1, size2, proof } of happy)
      expect(read(treeSize ? inclusionPlan(leafIdx, treeSize) : consistencyPlan(size1, size2))).toEqual(
        proof ?? [],
      );
    expect(happy.length).toBeGreaterThanOrEqual(10);
  });

  it('open the signed notes, and refuse the bad keys', () => {
    const { valid, invalidVkeys } = vectors('signed-note.json');
    for (const { vkeys, note } of valid) {
      for (const key of vkeys.map((text: string) => parseVerifierKey(crypto, text))) {
        expect(openNote(crypto, note, key)).toBe(`${note.split('\n\n')[0]}\n`);
        expect(openNote(crypto, `!${note}`, key)).toBeUndefined();
      }
    }
    for (const { vkey } of invalidVkeys) expect(parseVerifierKey(crypto, vkey)).toBeUndefined();
  });

  it('give the dice', () => {
    for (const { serverSeed, clientSeed, sides, faces } of vectors('dice.json')) {
      const draw = diceStream(crypto, serverSeed, clientSeed);
      expect(sides.map((size: number) => draw(size, 'plain'))).toEqual(faces);
    }
  });

  it('verify the example log', async () => {
    expect(await verify(file('example-log.ndjson'), { crypto })).toMatchObject({
      valid: true,
      counts: { entries: 16 },
    });
  });

  it('leave its replay undecided, since it has no commands', async () => {
    expect(await verify(file('example-log.ndjson'), { crypto, replay: true })).toMatchObject({
      verdict: 'undecided',
      replay: { replayed: 0, notReplayed: 16 },
    });
  });
});

it('writes the RFC 8785 vectors', () => {
  for (const { input, output } of vectors('rfc8785.json')) expect(canonical(JSON.parse(input))).toBe(output);
});
