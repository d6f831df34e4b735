import { Column, Entity, PrimaryColumn, type ValueTransformer } from 'typeorm';
import type { Encounter } from '../../rules/combat/state/encounter';
import type { Campaign, Member } from '../../rules/kernel/campaign';
import type { Sheet } from '../../rules/sheets/sheet';
import { readEncounter, readSheet } from './stored';

// These entities serve reads only. The ledger writes each row, together with the entry that changes it.

const readBy = (from: (text: string) => unknown): ValueTransformer => ({
  from,
  to: (value: unknown) => JSON.stringify(value),
});
const json = readBy(JSON.parse);
const count: ValueTransformer = { from: Number, to: (value: unknown) => value };

@Entity('campaigns')
export class CampaignRow {
  @PrimaryColumn('uuid') id!: string;
  @Column('text', { name: 'external_id', nullable: true }) externalId!: string | null;
  @Column('text', { transformer: json }) state!: Campaign;
}

abstract class OwnedRow {
  @PrimaryColumn('uuid', { name: 'campaign_id' }) campaignId!: string;
  @PrimaryColumn('text') id!: string;
}

@Entity('members')
export class MemberRow extends OwnedRow {
  @Column('text', { transformer: json }) state!: Member;
}

@Entity('characters')
export class CharacterRow extends OwnedRow {
  /** The ordinal grows with each character created, and never changes. Lists use it as their order and cursor. */
  @Column('bigint', { transformer: count }) ordinal!: number;
  @Column('text', { name: 'name_key' }) nameKey!: string;
  @Column('boolean', { name: 'named_by_player' }) namedByPlayer!: boolean;
  @Column('text') kind!: Sheet['kind'];
  @Column('text', { nullable: true }) owner!: string | null;
  @Column('boolean') open!: boolean;
  @Column('text', { name: 'external_id', nullable: true }) externalId!: string | null;
  @Column('text', { transformer: readBy(readSheet) }) state!: Sheet;
}

@Entity('encounters')
export class EncounterRow extends OwnedRow {
  @Column('bigint', { transformer: count }) ordinal!: number;
  @Column('text') status!: Encounter['status'];
  @Column('text', { transformer: readBy(readEncounter) }) state!: Encounter;
}

export const ROWS = [CampaignRow, MemberRow, CharacterRow, EncounterRow];
