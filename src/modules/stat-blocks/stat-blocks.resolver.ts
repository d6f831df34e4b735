import { Args, Mutation, Query, Resolver } from '@nestjs/graphql';
import { type Caller, Who } from '../../platform/auth/caller';
import { IdArg } from '../../platform/graphql/id-arg';
import { ExportParams, ExportView, RosterParams } from './export.dto';
import { ExportService } from './export.service';
import { ImportInput, ImportView } from './import.dto';
import { ImportService } from './import.service';

@Resolver()
export class StatBlocksResolver {
  constructor(
    private readonly importer: ImportService,
    private readonly exporter: ExportService,
  ) {}

  @Mutation(() => ImportView)
  importCharacters(@Who() caller: Caller, @Args('input') input: ImportInput): Promise<ImportView> {
    return this.importer.import(caller, input);
  }

  @Query(() => ExportView)
  exportCharacter(
    @Who() caller: Caller,
    @IdArg() id: string,
    @Args() params: ExportParams,
  ): Promise<ExportView> {
    return this.exporter.export(caller, id, params);
  }

  @Query(() => ExportView)
  exportRoster(@Who() caller: Caller, @Args() params: RosterParams): Promise<ExportView> {
    return this.exporter.roster(caller, params);
  }
}
