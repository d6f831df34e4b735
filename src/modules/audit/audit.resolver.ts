import { Args, Int, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import type { Page } from '../../platform/http/pagination';
import { Entries, EntriesParams, EntryView, RevealedView } from './entry.dto';
import { LogService } from './log.service';
import { Origin } from './origin';
import {
  CheckpointView,
  CommitmentView,
  ConsistencyParams,
  ConsistencyView,
  ReceiptParams,
  ReceiptView,
  ShareView,
  VerificationView,
} from './proof.dto';
import { ProofsService } from './proofs.service';
import { ReceiptsService } from './receipts.service';
import { RevealService } from './reveal.service';
import { StatisticsParams, StatisticsView } from './statistics.dto';
import { StatisticsService } from './statistics.service';

const IndexArg = (): ParameterDecorator => Args('index', { type: () => Int });

@Resolver()
export class AuditResolver {
  constructor(
    private readonly log: LogService,
    private readonly reveals: RevealService,
    private readonly proofs: ProofsService,
    private readonly receipts: ReceiptsService,
    private readonly counter: StatisticsService,
  ) {}

  @Query(() => Entries.connection)
  logEntries(@Who() caller: Caller, @Args() params: EntriesParams): Promise<Page<EntryView>> {
    return this.log.entries(caller, params);
  }

  @Query(() => EntryView)
  logEntry(@Who() caller: Caller, @IndexArg() index: number): Promise<EntryView> {
    return this.log.entry(caller, index);
  }

  @Query(() => CommitmentView)
  commitment(@Who() caller: Caller): Promise<CommitmentView> {
    return this.log.commitment(caller);
  }

  @Query(() => CheckpointView)
  checkpoint(@Who() caller: Caller): Promise<CheckpointView> {
    return this.proofs.checkpoint(caller);
  }

  @Query(() => ConsistencyView)
  consistency(@Who() caller: Caller, @Args() params: ConsistencyParams): Promise<ConsistencyView> {
    return this.proofs.consistency(caller, params);
  }

  @Query(() => StatisticsView)
  statistics(@Who() caller: Caller, @Args() params: StatisticsParams): Promise<StatisticsView> {
    return this.counter.statistics(caller, params);
  }

  @Query(() => ReceiptView)
  rollReceipt(
    @Who() caller: Caller,
    @IdArg() roll: string,
    @Args() params: ReceiptParams,
  ): Promise<ReceiptView> {
    return this.receipts.receipt(caller, { roll }, params);
  }

  @Query(() => VerificationView)
  rollVerification(@Who() caller: Caller, @IdArg() roll: string): Promise<VerificationView> {
    return this.receipts.verification(caller, { roll });
  }

  @Query(() => ShareView)
  shareRoll(@Who() caller: Caller, @IdArg() roll: string, @Origin() origin: string): Promise<ShareView> {
    return this.receipts.share(caller, { roll }, origin);
  }

  @Mutation(() => RevealedView)
  revealRoll(@Who() caller: Caller, @IdArg() roll: string): Promise<RevealedView> {
    return this.reveals.entry(caller, { roll });
  }

  @Query(() => ReceiptView)
  entryReceipt(
    @Who() caller: Caller,
    @IndexArg() index: number,
    @Args() params: ReceiptParams,
  ): Promise<ReceiptView> {
    return this.receipts.receipt(caller, { index }, params);
  }

  @Query(() => VerificationView)
  entryVerification(@Who() caller: Caller, @IndexArg() index: number): Promise<VerificationView> {
    return this.receipts.verification(caller, { index });
  }

  @Query(() => ShareView)
  shareEntry(@Who() caller: Caller, @IndexArg() index: number, @Origin() origin: string): Promise<ShareView> {
    return this.receipts.share(caller, { index }, origin);
  }

  @Mutation(() => RevealedView)
  revealEntry(@Who() caller: Caller, @IndexArg() index: number): Promise<RevealedView> {
    return this.reveals.entry(caller, { index });
  }

  @Mutation(() => RevealedView)
  revealEncounter(@Who() caller: Caller, @IdArg() id: string): Promise<RevealedView> {
    return this.reveals.encounter(caller, id);
  }

  @Mutation(() => RevealedView)
  revealLog(@Who() caller: Caller): Promise<RevealedView> {
    return this.reveals.log(caller);
  }

  @Query(() => ReceiptView)
  sharedReceipt(@Who() caller: Caller, @IdArg('token') token: string): Promise<ReceiptView> {
    return this.receipts.shared(caller, token);
  }
}
