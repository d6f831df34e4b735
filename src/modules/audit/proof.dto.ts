import { Flag, Int, Nested, OneOf, Params, Text, View } from '../../platform/shapes';
import { FAIRNESS } from '../../proof/fairness';
import { CHECK_NAMES } from '../../proof/flaw';
import { ChatLinesView } from '../dice/roll.view';
import { MAX_INDEX } from './entry.dto';

const size = { min: 1, max: MAX_INDEX };
const list = { list: true };

@View('Commitment')
export class CommitmentView {
  @Text('The hash of your waiting server seed. Send it as `commitment` with your next roll.')
  commitment!: string;
  @Int('The entry that published it.') index!: number;
}

@View('Signed')
class SignedView {
  @Text('The key that the checkpoint is signed with.') verifierKey!: string;
  @Text('A signed note of the log’s name, size and root hash.') checkpoint!: string;
}

@View('Checkpoint')
export class CheckpointView extends SignedView {
  @Int('How many entries it covers.') size!: number;
}

@Params()
export class ConsistencyParams {
  @Int('The size of the older checkpoint.', { ...size, example: 1 }) from!: number;
  @Int('The size of the newer one; the whole log by default.', { ...size, optional: true }) to?: number;
}

@View('Growth', 'An RFC 6962 proof that the log has only grown.')
export class GrowthView {
  @Int('The older size.') from!: number;
  @Text('The hashes of the proof, in hex.', list) proof!: string[];
}

@View('Consistency', 'An RFC 6962 proof that the log has only grown, with the checkpoint that it leads to.')
export class ConsistencyView extends GrowthView {
  @Int('The newer size.') to!: number;
  @Text('The key that the checkpoint is signed with.') verifierKey!: string;
  @Text('The signed checkpoint of the newer size.') checkpoint!: string;
}

@Params()
export class ReceiptParams {
  @Int('The size of an older checkpoint, to add the proof that `verify --since` needs.', {
    ...size,
    optional: true,
  })
  since?: number;
}

@View('IncludedLeaf')
export class IncludedLeafView {
  @Text('The text of the leaf.') leaf!: string;
  @Text('Its path to the root, in hex.', list) inclusion!: string[];
}

@View('LaterAmendment')
export class LaterAmendmentView {
  @Int('The position of the replaced roll in its entry, from 0.') roll!: number;
  @Int('The entry that replaced it.') index!: number;
}

@View('Afterwards', 'What later entries did to an entry. It is not signed: only an export proves it.')
export class AfterwardsView {
  @Flag('Whether its command was undone.') undone!: boolean;
  @Nested(() => LaterAmendmentView, 'Its rolls that were replaced.', list) amended!: LaterAmendmentView[];
}

@View('Receipt', 'All that is needed to check one entry offline.')
export class ReceiptView extends SignedView {
  @Text('`wild-die-receipt/1`.') format!: string;
  @Text('The text of the entry’s leaf.') leaf!: string;
  @Text('The text of its body; null while it is hidden from you.', { nullable: true }) body!: string | null;
  @Text('The leaf’s path to the root, in hex.', list) inclusion!: string[];
  @Nested(() => IncludedLeafView, 'The entry that published its commitment.', { nullable: true })
  committedIn!: IncludedLeafView | null;
  // This field is typed loosely, because the decorator's metadata cannot name the class that is being defined.
  @Nested(() => ReceiptView, 'For an amendment, the receipt of the roll before it.', { optional: true })
  amended?: object;
  @Nested(() => GrowthView, 'Present if `since` was given.', { optional: true }) consistency?: GrowthView;
  @Nested(() => AfterwardsView, 'Present if the entry has since been undone or amended.', { optional: true })
  afterwards?: AfterwardsView;
}

@View('VerificationStep')
export class VerificationStepView {
  @OneOf(CHECK_NAMES, 'What was checked.') name!: string;
  @OneOf(['passed', 'failed', 'skipped'], 'A step is skipped after a failure, or if it needs a hidden body.')
  status!: string;
  @Text('The finding in words.') detail!: string;
}

@View('Verification', 'The service’s own check of a receipt. To trust nobody, check the receipt yourself.')
export class VerificationView extends ChatLinesView {
  @Flag('Whether every step that could be checked holds.') valid!: boolean;
  @OneOf(FAIRNESS, 'How much it proves; null if it is invalid or has no dice.', { nullable: true })
  fairness!: string | null;
  @Nested(() => VerificationStepView, 'Each step.', list) checks!: readonly VerificationStepView[];
}

@View('Share', 'Whoever has the link can read this one entry, for as long as its sharer can.')
export class ShareView {
  @Text('The verifier page, opened on this entry.') url!: string;
  @Text('The receipt itself.') receiptUrl!: string;
  @Text('The secret part of both.') token!: string;
}
